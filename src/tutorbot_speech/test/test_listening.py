import time

import pytest

from tutorbot_runtime.seats import MAX_SEATS
from tutorbot_speech.asr.held_turn import HeldTurn
from tutorbot_speech.asr.listening import Listening
from tutorbot_speech.asr.open_stream import OpenStream
from tutorbot_speech.asr.own_voice import OwnVoice
from tutorbot_speech.asr.segmentation import Phrase
from tutorbot_speech.asr.turns import Room, TimedTranscript
from tutorbot_speech.recognisers import Deaf, Transcript
from tutorbot_speech.sound import RATE, silence


@pytest.fixture
def hold(commands):
    """Ann has the robot. `hold(seat)` gives a whole held turn of that seat, once it is heard."""
    heard = []
    listening = Listening(Room(Deaf(), commands, heard.append, robot_seat="ann"), False)

    def hold(seat):
        for is_last in (False, True):
            listening.hear_chunk((seat, "held"), silence(0.1), RATE, is_last)
        deadline = time.monotonic() + 30
        while not (turns := [each for each in heard if each.seat == seat]):
            assert time.monotonic() < deadline
            time.sleep(0.01)
        return listening, turns[0]

    yield hold
    listening.close()


def overheard(text, began, ended):
    return TimedTranscript("", "open", began, ended, Transcript(text))


def test_a_learner_who_holds_the_talk_button_beside_the_robot_is_heard_once(hold):
    listening, held = hold("ann")
    assert not listening.is_heard_twice(held)
    assert listening.is_heard_twice(overheard("Go to the door.", held.began - 1, held.ended + 1))
    assert not listening.is_heard_twice(overheard("Wave.", held.began - 2, held.began - 1))
    assert not listening.is_heard_twice(overheard("Wave.", held.ended + 1, held.ended + 2))


def test_a_stop_is_heard_even_while_the_talk_button_is_held(hold):
    listening, held = hold("ann")
    assert not listening.is_heard_twice(overheard("Stop!", held.began - 1, held.ended + 1))


def test_the_rest_of_the_class_does_not_deafen_the_robot(hold):
    listening, held = hold("bo")
    assert not listening.is_heard_twice(overheard("Wave.", held.began - 1, held.ended + 1))


def test_seats_that_have_left_are_forgotten_but_never_the_robots_own(hold):
    listening, _ = hold("ann")
    robots, anns = listening.voice(""), listening.voice("ann")
    for seat in range(MAX_SEATS):
        listening.voice(str(seat))
    assert listening.voice("") is robots
    assert listening.voice("ann") is not anns


class Scribe(Deaf):
    """Hears one word for each phrase, and counts how often it is asked."""

    asked = 0

    def begin(self, commands, in_lesson):
        self._words = []
        return self

    def feed(self, samples):
        self._words.append("apples")
        return ""

    def result(self, is_stale):
        self.asked += 1
        return Transcript(" ".join(self._words), "en", 1.0)


def talk(count, pause_s):
    """Phrases of two seconds that are all waiting to be heard."""
    starts = [index * (2 + pause_s) for index in range(count)]
    pauses = [pause_s] * (count - 1) + [10]
    done = {"is_closed": True, "is_followed": True}
    return [
        Phrase([silence(2)], start, start + 2, False, False, pause_s=pause, **done)
        for start, pause in zip(starts, pauses, strict=True)
    ]


def hear_all(stream, phrases):
    stream.segmenter.phrases.extend(phrases)
    while stream.advance():
        pass


def test_a_released_turn_is_answered_before_any_other_stream_gets_a_go(commands):
    heard = []
    turn = HeldTurn(Room(Scribe(), commands, heard.append), "ann", "held", 0, OwnVoice())
    turn.segmenter.phrases.extend(talk(3, 0.6))
    turn.release(10)
    turn.advance()
    assert [each.transcript.text for each in heard] == ["apples apples apples"]


def test_a_listener_that_is_behind_catches_up_and_loses_no_word(commands):
    scribe, heard = Scribe(), []
    hear_all(OpenStream(Room(scribe, commands, heard.append), "", OwnVoice()), talk(7, 0.6))
    assert [each.transcript.text.count("apples") for each in heard if each.is_final] == [7]
    assert scribe.asked == 2


def test_speech_that_has_waited_too_long_is_dropped_and_reported(commands):
    heard, problems = [], []
    room = Room(Scribe(), commands, heard.append, on_problem=problems.append)
    hear_all(OpenStream(room, "", OwnVoice(), too_late_s=30), talk(4, 18))
    assert [each.began for each in heard if each.is_final] == [40, 60]
    assert problems == ["speech was dropped after waiting 30 s"] * 2
