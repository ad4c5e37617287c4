"""From the last word to the reply's first sound, both taken from one recording of the room."""

import re
import subprocess
import time
from collections.abc import Callable

import baseline
import harness
import numpy as np
import psutil
from accuracy import Results
from std_msgs.msg import Empty, String

from tutorbot_interfaces.msg import Outcome
from tutorbot_runtime.errors import UserError
from tutorbot_speech.asr.commands import Commands, Shape
from tutorbot_speech.sound import RATE, Samples, silence
from tutorbot_speech.testing.virtual_room import VirtualRoom, virtual_room
from tutorbot_speech.tts.synthesis import synthesise

COMMANDS = """Go to the door. Please wave. Look at the window. Pick up the red cube. Turn left.
Point at the board. Move forward half a metre. Open the drawer. Raise your left hand. Nod your head.
Turn right ninety degrees. Put the blue cylinder on the table. Can you go to the window?
Clap your hands. Move backward. Look at the red cylinder. Go back home. Shake your head.
Please point at the door. Walk to the table."""
ANSWERS = ["I like apples.", "My brother plays football.", "It is sunny today.", "I have a dog."]
AUDIBLE = 0.01
IDLE_S = 15


def _gap_s(room: VirtualRoom, sound: Samples, pause: Callable[[], None]) -> float:
    loud = np.flatnonzero(np.abs(sound) > AUDIBLE)
    length = loud[-1] - loud[0]
    with room.recording() as recorded, room.play(np.concatenate([silence(0.3), sound])):
        deadline = time.monotonic() + 30
        while time.monotonic() < deadline:
            pause()
            heard = np.flatnonzero(np.abs(recorded()) > AUDIBLE)
            if len(heard) and len(reply := heard[heard > heard[0] + length + 0.03 * RATE]):
                return float(reply[0] - heard[0] - length) / RATE
    raise UserError("there was no reply")


def _spread(gaps: list[float]) -> dict[str, float]:
    return {
        "median_s": round(float(np.median(gaps)), 3),
        "p95_s": round(float(np.percentile(gaps, 95)), 3),
    }


def _tutorbot(room: VirtualRoom, clips: list[Samples]) -> tuple[list[float], list[float], float]:
    with harness.running(parameters={}) as (stack, client):
        outcomes = client.collect(Outcome, "outcome")
        listener = psutil.Process(stack.processes["listener"].pid)
        listener.cpu_percent()
        time.sleep(IDLE_S)
        idle = listener.cpu_percent()

        def finish_turn() -> None:
            client.wait_for(lambda: outcomes, "the turn to end")
            time.sleep(0.8)
            outcomes.clear()

        def gap_s(clip: Samples, then_stop: bool) -> float:
            gap = _gap_s(room, clip, lambda: time.sleep(0.1))
            if then_stop:
                client.send("stop", Empty())
            finish_turn()
            return gap

        commands = [gap_s(clip, then_stop=True) for clip in clips]
        client.send("command", String(data="start the lesson"))
        finish_turn()
        return commands, [gap_s(synthesise(t), False) for t in ANSWERS], idle


def _baseline(room: VirtualRoom, clips: list[Samples]) -> list[float]:
    gaps = []
    with subprocess.Popen(
        baseline.command(), stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as peer:
        assert peer.stdin and peer.stdout
        peer.stdout.readline()
        for clip in clips:
            peer.stdin.write(b"\n")
            peer.stdin.flush()
            gaps.append(_gap_s(room, clip, lambda: time.sleep(0.1)))
            time.sleep(0.7)
    return gaps


def measure(limit: int | None) -> Results:
    texts = re.split(r"(?<=[.?])\s", COMMANDS)[:limit]
    clips = [synthesise(text) for text in texts]
    with virtual_room() as room:
        gaps, answers, idle = _tutorbot(room, clips)
        theirs = _spread(_baseline(room, clips))
    shape = Commands().shape
    complete = [gap for text, gap in zip(texts, gaps, strict=True) if shape(text) is Shape.COMPLETE]
    yield "latency, baseline", theirs
    for name, ours in (("all commands", _spread(gaps)), ("with no open slot", _spread(complete))):
        ratios = {f"times faster, {key[:-2]}": round(theirs[key] / ours[key], 2) for key in ours}
        yield f"latency, {name}", ours | ratios
    yield "latency, answers in a lesson", _spread(answers)
    yield "listening to silence", {"per cent of a core": idle}
