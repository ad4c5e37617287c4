"""Placement, the pre-test and the post-test."""

import pytest

from tutorbot_runtime.errors import UserError
from tutorbot_tutor import course
from tutorbot_tutor.office import Office
from tutorbot_tutor.records import reports


def test_asking_for_hints_in_placement_costs_nothing(pupil):
    learner = pupil(level="")
    learner.do("start")
    while not learner.record.is_placed:
        learner.do("hint")
        learner.say((learner.task.answers or ["I have lived here since I was born."])[-1])
    assert learner.record.level == "advanced"


def test_a_level_that_the_teacher_sets_ends_the_placement(pupil, tutor):
    learner = pupil(level="")
    Office(tutor.store).assign([learner.id], "placement")
    learner.do("start")
    Office(tutor.store).change_learner(learner.id, level="advanced")
    learner.do("start")
    assert (learner.record.session.kind, learner.record.level) == ("lesson", "advanced")


@pytest.mark.parametrize("leaving", [("end", ""), ("start", "beginner-01-animals")])
def test_a_test_that_is_left_goes_on_with_its_answers(pupil, leaving):
    learner = pupil()
    learner.do("start", lesson="post-test")
    learner.say("My brother like football.")
    question = learner.task.say
    learner.do(leaving[0], lesson=leaving[1])
    assert learner.record.summary is None
    assert question in learner.do("start", lesson="post-test").reply
    assert learner.record.session.answers == ["My brother like football."]


@pytest.mark.parametrize("last", ["end", "repeat"])
def test_a_test_that_is_withdrawn_starts_afresh_and_counts_as_no_lesson(pupil, tutor, last):
    learner = pupil()
    learner.do("start", lesson="pre-test")
    learner.say("I like it.")
    learner.do(last)
    Office(tutor.store).assign([learner.id], "pre-test", withdraw=True)
    learner.do("start", lesson="pre-test")
    assert learner.record.session.answers == []
    while learner.task:
        learner.do("skip")
    shown = reports.overview(learner.record)
    assert (shown["finished"], shown["lessons_finished"]) == (["pre-test"], 0)


def test_no_lesson_can_take_a_tests_name():
    with pytest.raises(UserError, match="built-in test"):
        course.save("post-test", "title: {en: Own}\nlevel: beginner\nwords: [{word: cat}]")
    assert "post-test" not in course.files()


def test_a_learner_who_gets_only_beginners_items_right_is_placed_as_a_beginner(pupil):
    learner = pupil(level="")
    learner.do("start")
    for _ in range(12):
        if learner.record.is_placed:
            break
        task = learner.task
        wrong = [each.text for each in task.choices if each.text not in task.answers]
        learner.say(
            task.answers[1] if task.level == "beginner" else (wrong or ["I very like dog."])[0]
        )
    assert (learner.record.is_placed, learner.record.level) == (True, "beginner")


def test_the_pre_test_and_the_post_test_are_different_forms(pupil):
    learner, forms = pupil(), set()
    for test in ("pre-test", "post-test"):
        learner.do("start", lesson=test)
        forms.add(learner.record.session.lesson)
    assert forms == {"test-a", "test-b"}
