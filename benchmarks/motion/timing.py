"""How quickly `stop` takes effect, and how fast the simulation runs, with every node up."""

import subprocess
import sys
import time
import wave
from array import array
from collections.abc import Iterator
from random import Random

import numpy as np
import psutil
from geometry_msgs.msg import TwistStamped
from harness import NO_DEVICES
from rig import Rig, running
from std_msgs.msg import Empty

from tutorbot_bringup.nodes import PROGRAMS
from tutorbot_interfaces.msg import AudioChunk
from tutorbot_runtime.steps import Step

_CHATTER = "Yesterday my brother and I walked along the river and counted all the boats."
_ERRAND = [
    Step("pick", {"object": "red_cube"}),
    Step("go_to", {"target": "window"}),
    Step("place"),
    Step("gesture", {"name": "wave"}),
]


def stop_latency(count: int) -> Iterator[tuple[str, object]]:
    """From publishing `stop` to receiving a zero `cmd_vel`, both in this process."""
    random, latencies_ms = Random(0), []
    with running(list(PROGRAMS), [], NO_DEVICES) as rig:
        speech = _speech(rig)
        listener = psutil.Process(rig.stack.processes["listener"].pid)
        commands: list[tuple[float, bool]] = []

        def note(command: TwistStamped) -> None:
            commands.append((time.perf_counter(), bool(command.twist.angular.z)))

        rig.client.create_subscription(TwistStamped, "cmd_vel", note, 10)
        rig.client.send("stop", Empty())
        rig.let_pass(1)
        for index in range(count):
            sent = rig.remote.send(Step("turn", {"angle_deg": 720.0}))
            rig.client.wait_for(lambda: commands and commands[-1][1], "the robot to turn")
            idle_s = sum(listener.cpu_times()[:2])
            speech.turn = f"chatter {index}"
            rig.client.send("audio", speech)
            busy_s = idle_s + random.uniform(0.1, 0.2)
            rig.client.wait_for(lambda s=busy_s: sum(listener.cpu_times()[:2]) > s, "recognition")
            commands.clear()
            began = time.perf_counter()
            rig.client.send("stop", Empty())
            zeros = rig.client.wait_for(lambda: [at for at, on in commands if not on], "a zero")
            if rig.remote.result(sent).cause == "stopped":
                latencies_ms.append(1000 * (zeros[0] - began))
            rig.let_pass(0.3)
    yield "stops_timed", len(latencies_ms)
    yield "stop_p50_ms", round(float(np.median(latencies_ms)), 1)
    yield "stop_p99_ms", round(float(np.percentile(latencies_ms, 99)), 1)


def real_time_factors() -> Iterator[tuple[str, object]]:
    for name, speed in (("real_time_factor", "1"), ("real_time_factor_unthrottled", "0")):
        with running(list(PROGRAMS), ["--speed", speed], NO_DEVICES) as rig:
            rig.let_pass(1)
            began, began_s = time.perf_counter(), rig.world.time_s
            result = rig.remote.perform(*_ERRAND)
            factor = (rig.world.time_s - began_s) / (time.perf_counter() - began)
            yield name, round(factor, 2)
            yield f"{name}_errand", "done" if result.success else result.cause


def _speech(rig: Rig) -> AudioChunk:
    path = rig.stack.logs / "chatter.wav"
    say = [sys.executable, "-m", "tutorbot_bringup.cli", "say", _CHATTER, "--out", str(path)]
    subprocess.run(say, check=True, stdout=subprocess.DEVNULL)
    with wave.open(str(path)) as sound:
        chunk = AudioChunk(sample_rate=sound.getframerate(), is_last=True)
        chunk.samples = array("h", sound.readframes(sound.getnframes()))
    return chunk
