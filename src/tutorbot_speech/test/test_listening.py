import time

import pytest

from tutorbot_speech.listening import Listening
from tutorbot_speech.recognisers import Deaf, Hearing
from tutorbot_speech.sound import RATE, silence
from tutorbot_speech.turns import Heard, Room


@pytest.fixture
def hold(commands):
    """Ann has the robot. `hold(seat)` gives a whole held turn of that seat, once it is heard."""
    heard = []
    listening = Listening(Room(Deaf(), commands, heard.append, robot_seat="ann"), False, print)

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
    return Heard("", "open", began, ended, Hearing(text))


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
