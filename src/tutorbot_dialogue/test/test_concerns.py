import time
from types import SimpleNamespace

import pytest

from tutorbot_dialogue.outbox import Outbox
from tutorbot_dialogue.turn_taker import MAX_OPEN_TURNS, Confided, Speech, Taught

DISCLOSURE = "My stepfather beats me with his belt and I am afraid to go home."


@pytest.fixture
def confide(take, robot):
    def confide(text=DISCLOSURE, outcome=Confided.STORED, **more):
        take(text, **more)
        words, then = robot.confiding.pop()
        assert words == text
        then(outcome)

    return confide


def test_a_concern_is_stored_before_it_is_answered_and_nothing_private_is_spoken(take, robot):
    take(DISCLOSURE)
    assert robot.said == []
    robot.confiding[0][1](Confided.STORED)
    assert "I am telling your teacher" in robot.said[0]
    assert "Let's take a break. Please talk to your teacher now" in robot.aloud[0]
    assert "telling" not in robot.aloud[0]
    assert robot.finished == ["answered"]


def test_a_pupil_is_never_told_falsely_that_the_teacher_knows(confide, robot):
    confide(outcome=Confided.NOT_STORED)
    assert "tell your teacher now" in robot.said[0]
    assert "I am telling" not in robot.said[0]
    assert "know" not in robot.aloud[0]
    assert robot.finished == ["failed"]


def test_english_words_are_answered_in_the_pupils_own_language(confide, turns, robot):
    turns.set_learner("", "zh-Hant", False)
    confide()
    assert robot.said[0].startswith("謝謝你告訴我")


def test_the_pupils_motion_and_next_question_are_dropped_and_nobody_elses(
    take, confide, turns, robot
):
    for seat in ("", "desk-2"):
        turns.set_awaiting(seat, True)
        take("I like cats", seat)
    confide()
    for (_, taught), question in zip(robot.teaching, ("Why?", "Which?"), strict=True):
        taught(Taught(Speech(question, "en")))
    assert (robot.cancelled, robot.said[1:]) == ([""], ["Which?"])


def test_a_concern_is_answered_although_a_stop_outdated_it(confide, turns, robot):
    turns.stop(time.time())
    confide(ago_s=2)
    assert len(robot.said) == 1


def test_a_concern_that_is_also_a_stop_is_both(confide, robot):
    confide(f"Stop! {DISCLOSURE}")
    assert (len(robot.said), robot.finished) == (1, ["stopped"])


def test_a_concern_gets_through_a_flood(take, confide, robot):
    for _ in range(MAX_OPEN_TURNS):
        take("wave", "")
    confide(seat="desk-2")
    assert "I am telling your teacher" in robot.said[-1]


def test_overheard_words_count_only_if_they_are_a_concern(take, confide, robot):
    take("go to the door", is_overheard=True)
    assert robot.said == robot.performing == robot.finished == []
    confide(is_overheard=True)
    assert len(robot.said) == 1


def test_what_follows_a_concern_goes_with_it_until_the_pupil_goes_on(take, confide, turns, robot):
    turns.set_awaiting("", True)
    confide()
    for text in ("It happen on Sunday too.", "give me a hint", "go to the door"):
        confide(text)
    take("stop")
    assert robot.said[-1] == "OK."
    assert robot.teaching == robot.performing == []
    for text in ("ok go on", "I like cats"):
        take(text)
        robot.teaching[-1][1](Taught(Speech("Why?", "en")))
    assert [lesson.action for lesson, _ in robot.teaching] == ["resume", "answer"]


def test_staff_views_get_only_words_that_were_read_and_are_no_concern(take, confide, robot):
    take("wave")
    confide()
    confide("It happen on Sunday too.")
    take("Only overheard.", "desk-2", is_overheard=True)
    robot.can_read = False
    take("These words could not be read.", "desk-3")
    assert robot.shown == ["wave"]


def test_words_sent_before_the_reply_wait_for_it_and_are_not_marked(take, turns, robot):
    turns.set_awaiting("", True)
    take(DISCLOSURE)
    take("It happen on Sunday too.")
    robot.confiding[0][1](Confided.STORED)
    assert (robot.confiding[1][0], robot.teaching) == ("It happen on Sunday too.", [])


def test_outside_a_lesson_a_command_ends_the_break(take, confide, robot):
    confide()
    take("pick up the red cube")
    take("I like cats")
    assert (len(robot.performing), robot.confiding) == (1, [])


def test_the_tasks_own_words_are_taken_as_its_answer(confide, turns, robot):
    turns.set_awaiting("", True)
    confide(outcome=Confided.HARMLESS)
    assert ([lesson.action for lesson, _ in robot.teaching], robot.said) == (["answer"], [])


def test_what_the_tutor_could_not_store_is_sent_again_in_order():
    stored, outcomes, is_up = [], [], False

    def send(turn, then):
        stored.extend([turn.words] * is_up)
        then(Confided.STORED if is_up else Confided.NOT_STORED)

    outbox = Outbox(send)
    outbox.add(SimpleNamespace(desk="ann", words="first"), outcomes.append)
    outbox.retry()
    is_up = True
    outbox.add(SimpleNamespace(desk="ann", words="second"), outcomes.append)
    for _ in range(2):
        outbox.retry()
    assert (stored, outcomes) == (["first", "second"], [Confided.NOT_STORED] * 2)
