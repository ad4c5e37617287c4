import numpy as np
import pytest
import soxr

from tutorbot_speech.audio.echo_canceller import EchoCanceller
from tutorbot_speech.sound import RATE, silence
from tutorbot_speech.testing.replay import echo_of

STORY = "Yesterday we visited the museum, and then we had lunch in the park near the river."


@pytest.mark.parametrize("delay_s", [0.02, 0.35])
@pytest.mark.parametrize("text", ["Stop.", "Stopped.", "I can open the drawer."])
def test_the_robot_ignores_itself_even_with_no_echo_cancelling(microphone, spoken, text, delay_s):
    microphone.cancels_echo = False
    voice = spoken(text)
    microphone.robot_says([(text, voice)], echo_of(voice, delay_s))
    microphone.play(silence(2))
    assert microphone.heard == []


def test_stop_is_heard_under_a_louder_echo(microphone, spoken):
    voice, stop = spoken(STORY), spoken("Stop!")
    assert not microphone.robot_says([(STORY, voice)], echo_of(voice))
    sound = echo_of(voice)
    sound[RATE : RATE + len(stop)] += 0.3 * stop
    (turn,) = microphone.robot_says([(STORY, voice)], sound)
    assert microphone.commands.asks_to_stop(turn.transcript.text)


def test_the_answer_to_repeat_after_me_is_no_echo(microphone, spoken):
    voice = spoken("Go to the window.")
    sound = np.concatenate([echo_of(voice)[: len(voice) + RATE // 3], voice, silence(1)])
    (turn,) = microphone.robot_says([("Go to the window.", voice)], sound)
    assert "go to the window" in turn.transcript.text.lower()
    assert turn.transcript.confidence > 0.5


def test_a_command_whose_beginning_the_robot_talked_over_is_doubted(microphone, spoken):
    sound = spoken(0.2, "Whatever you do, you must never", 0.3, "open the drawer.", 2)
    length = len(spoken(0.2, "Whatever you do, you must never"))
    turns = microphone.robot_says([("Hello.", silence(length / RATE))], sound)
    assert [turn.transcript.confidence < 0.5 for turn in turns] == [True]


@pytest.mark.parametrize("drift", [0, 60e-6])
def test_echo_is_cancelled_across_clauses_and_between_two_clocks(spoken, drift):
    voice, canceller = spoken(STORY, 0.3), EchoCanceller()
    # Each clause starts a different fraction of a sample after the microphone's.
    fine, starts = soxr.resample(voice, RATE, 4 * RATE), np.arange(3) * (4 * len(voice) + 1)
    played = np.zeros(starts[-1] + len(fine), np.float32)
    canceller.clean(silence(0.16), 100.0)
    for start in starts:
        played[start : start + len(fine)] = fine
        canceller.note_played(voice, 100.0 + start / 4 / RATE)
    heard = echo_of(soxr.resample(played, 4 * RATE, RATE * (1 + drift)))
    blocks = [heard[at : at + 700] for at in range(0, len(heard) - 700, 700)]
    left = [canceller.clean(b, 100.0 + (i + 1) * 700 / RATE) for i, b in enumerate(blocks)]
    last = slice(2 * len(voice), 3 * len(voice))
    assert np.concatenate(left)[last].std() < 0.1 * heard[last].std()
