"""Where the time of a turn goes."""

import json
import subprocess
import sys
import time
from array import array
from functools import partial
from pathlib import Path
from statistics import median

import harness
import numpy as np
import psutil
from costs import TUTORBOT
from geometry_msgs.msg import TwistStamped
from speech.baseline import WAIT_S
from std_msgs.msg import Empty, String
from trajectory_msgs.msg import JointTrajectory

from tutorbot_english.words import split_sentences
from tutorbot_interfaces.msg import AudioChunk, Instruction, Outcome, Reply, Utterance
from tutorbot_runtime.ros import qos
from tutorbot_speech.sound import RATE, silence, to_int16
from tutorbot_speech.tts.synthesis import synthesise
from tutorbot_tutor import course

ANSWERS = """I like apples. My brother plays football. It is sunny today. I have a dog.
We went to the beach. My mother cooks rice. I read a book yesterday. My sister likes music.
I go to school by bus. We watched a film. I like swimming. My friend has a cat."""


def _arrivals(client, topics: dict[str, type]) -> dict[str, tuple[float, object]]:
    """When DDS received each topic's first message that says something, since the last clear."""
    first: dict[str, tuple[float, object]] = {}

    def note(topic: str, message: object, info: dict) -> None:
        is_void = isinstance(message, TwistStamped) and not (
            message.twist.angular.z or message.twist.linear.x
        )
        if not is_void and getattr(message, "is_final", True):
            first.setdefault(topic, (info["received_timestamp"] / 1e6, message))

    for topic, kind in topics.items():
        subscription = client.create_subscription(kind, topic, partial(note, topic), qos.EVENTS)
        client.wait_for(subscription.get_publisher_count, topic)
    return first


def typed_command() -> harness.Results:
    results = {}
    with harness.running() as (stack, client):
        motion = psutil.Process(stack.processes["motion"].pid)
        topics = {
            "instruction": Instruction,
            "cmd_vel": TwistStamped,
            "joint_trajectory": JointTrajectory,
            "outcome": Outcome,
        }
        first = _arrivals(client, topics)
        client.send("stop", Empty())
        client.send("command", String(data="nod"))
        client.wait_for(lambda: "outcome" in first, "the first turn")
        time.sleep(15)
        for texts in (
            ["turn left ten degrees", "turn right ten degrees"],
            ["nod", "shake your head"],
        ):
            extra_ms = []
            motion.cpu_percent()
            for text in texts * 8:
                first.clear()
                sent = 1000 * time.time()
                client.send("command", String(data=text))
                # DDS notes the arrivals, so this process need not take a core from the stack.
                time.sleep(0.1)
                client.wait_for(lambda: "outcome" in first, "the turn")
                moved = min(
                    first[topic][0] for topic in ("cmd_vel", "joint_trajectory") if topic in first
                )
                extra_ms.append(moved - sent - first["instruction"][1].ms)
                time.sleep(0.3)
            results[f"{texts[0]}: median ms to the first motion command, over the matcher's"] = (
                round(median(extra_ms), 1)
            )
            results[f"{texts[0]}: motion's % of a core"] = motion.cpu_percent()
    return results


def spoken_lesson_turn(plot: Path | None) -> harness.Results:
    clips = [synthesise(f"{text}.") for text in " ".join(ANSWERS.split()).rstrip(".").split(". ")]
    stages, words = [], []
    with harness.running() as (_, client):
        talk = (
            "title: {en: Talk}\nlevel: beginner\nwords: [{word: food}]\nactivities: [talk"
            + ", talk" * 60
            + "]"
        )
        course.save("a-talk", talk)
        _start(client, "a-talk")
        topics = {
            "utterance": Utterance,
            "instruction": Instruction,
            "reply": Reply,
            "speech_audio": AudioChunk,
            "outcome": Outcome,
        }
        first = _arrivals(client, topics)
        for number, clip in enumerate(clips):
            time.sleep(2)
            first.clear()
            # A learner lets go a moment after the last word.
            held = np.concatenate([clip, silence(0.1)])
            for chunk in np.array_split(held, len(held) // (RATE // 20)):
                samples = array("h", to_int16(chunk).tobytes())
                client.send(
                    "audio", AudioChunk(turn=f"turn {number}", sample_rate=RATE, samples=samples)
                )
                time.sleep(len(chunk) / RATE)
            released = 1000 * time.time()
            client.send("audio", AudioChunk(turn=f"turn {number}", sample_rate=RATE, is_last=True))
            client.wait_for(lambda: "outcome" in first, "the reply")
            stages.append(np.diff([released, *(first[topic][0] for topic in list(topics)[:4])]))
            print(first["utterance"][1].text, "→", first["reply"][1].text, file=sys.stderr)
            words.append(len(split_sentences(first["reply"][1].text)[-1].split()))
    names = ("recognising", "matching", "checking and writing", "voice")
    middle = dict(zip(names, np.median(stages, axis=0).round().tolist(), strict=True))
    if plot:
        _draw(middle, plot)
    ours, theirs = median(map(sum, stages)), _baseline_ms(median(words))
    return {
        "median ms from release to first sound": round(ours),
        **{f"median ms {name}": ms for name, ms in middle.items()},
        "ms for the speech baseline, less its wait, and the reference loop": round(theirs),
        "times faster": round(theirs / ours, 1),
    }


def _baseline_ms(words: float) -> float:
    def first_result(options: str) -> dict:
        printed = subprocess.check_output([*TUTORBOT, "bench", *options.split(), "--json"])
        return json.loads(printed.splitlines()[0])

    speech = first_result("speech --parts latency --limit 5")
    writing = first_result("generate --parts speed --level beginner")
    return 1000 * (speech["median_s"] - WAIT_S) + words * writing["ms a word, reference loop"]


def _start(client, lesson: str) -> None:
    from tutorbot_runtime.ros.convert import to_steps
    from tutorbot_runtime.steps import Step

    outcomes = client.collect(Outcome, "outcome")
    steps = to_steps([Step("lesson", {"action": "start", "lesson": lesson})])
    client.send(
        "instruction", Instruction(decision=Instruction.EXECUTE, steps=steps, language="en")
    )
    client.wait_for(lambda: outcomes, "the lesson to start")
    # The tutor is still loading its models.
    time.sleep(15)


def _draw(stages: dict[str, float], out: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 2.2), dpi=110, layout="constrained")
    axes = figure.subplots()
    starts = np.cumsum([0, *stages.values()])[:-1]
    bars = axes.barh(list(stages), list(stages.values()), left=starts, color="#1a9c9c")
    axes.bar_label(bars, [f" {ms:.0f} ms" for ms in stages.values()])
    axes.invert_yaxis()
    axes.set(xlabel="ms after the button is released", xlim=(0, 1.15 * sum(stages.values())))
    axes.set_title("A spoken turn in a lesson: median of each stage")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(out)
