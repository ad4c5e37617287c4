import time

import pytest

WRONG, RIGHT = "My brother like football.", "My brother likes football."
LATER = "beginner-07-at-the-zoo"


def reviews(learner, days):
    learner.now = time.time() + days * 86400
    learner.do("start", lesson=LATER)
    while learner.task.lesson not in ("", LATER):
        learner.do("skip")
    return learner.task.kind == "own_error"


@pytest.fixture
def corrected(pupil):
    (learner := pupil()).do("start", lesson="beginner-06-families")
    while learner.task.kind != "talk":
        learner.do("skip")
    learner.marked = learner.record.session.marked
    learner.correction = learner.say(WRONG)
    return learner


def test_a_correction_is_said_back_for_no_mark_and_the_talk_goes_on(corrected):
    assert corrected.correction.reply.endswith(f": {RIGHT}")
    assert corrected.say(WRONG).feedback.verdict == "wrong"
    assert corrected.record.session.follow_up == RIGHT
    assert corrected.say(RIGHT).feedback.verdict == "right"
    assert (corrected.record.session.marked, corrected.task.kind) == (corrected.marked, "talk")


def test_a_lesson_asks_for_three_corrections_back_at_most(doing):
    learner, kinds = doing(*["use"] * 5), []
    while (task := learner.task) and task.kind != "choose":
        kinds.append(task.kind)
        learner.say(WRONG if task.kind == "use" else RIGHT)
    assert kinds == ["use", "say_back"] * 3 + ["use"] * 2


def test_an_error_comes_back_on_later_days_until_it_is_mended_unaided(corrected):
    corrected.do("end")
    for days, answer in [(0, None), (1, WRONG), (2, RIGHT), (3, None)]:
        assert reviews(corrected, days) == bool(answer)
        if answer:
            assert corrected.task.sentence == WRONG
            assert corrected.say(answer).is_right == (answer == RIGHT)
        corrected.do("end")


def test_a_test_asks_for_nothing_back(pupil):
    (learner := pupil()).do("start", lesson="pre-test")
    learner.say(WRONG)
    assert learner.task.kind == "question"
