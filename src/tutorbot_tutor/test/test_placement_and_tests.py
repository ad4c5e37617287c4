"""Placement, the pre-test and the post-test."""

import json

import pytest

from tutorbot_runtime.errors import UserError
from tutorbot_tutor import course
from tutorbot_tutor.learner import Session
from tutorbot_tutor.records import reports
from tutorbot_tutor.records.service import RecordsService
from tutorbot_tutor.script import Script


def test_asking_for_hints_in_placement_costs_nothing(pupil):
    learner = pupil(level="")
    learner.do("start")
    while not learner.record.is_placed:
        learner.do("hint")
        learner.say((learner.task.answers or ["I have lived here since I was born."])[-1])
    assert learner.record.level == "advanced"


def test_a_level_that_the_teacher_sets_ends_the_placement(pupil, tutor):
    learner = pupil(level="")
    RecordsService(tutor.store).assign([learner.id], "placement")
    learner.do("start")
    RecordsService(tutor.store).change_learner(learner.id, level="advanced")
    learner.do("start")
    assert (learner.record.session.kind, learner.record.level) == ("lesson", "advanced")


@pytest.mark.parametrize("test", ["post-test", "exam-01-places", "placement"])
@pytest.mark.parametrize("leaving", [("end", ""), ("start", "beginner-01-animals")])
def test_a_test_that_is_left_goes_on_with_its_answers(pupil, leaving, test):
    learner = pupil()
    learner.do("start", lesson=test)
    learner.say("My brother like football.")
    question = learner.task.say
    learner.do(leaving[0], lesson=leaving[1])
    assert learner.record.summary is None
    assert question in learner.do("start", lesson=test).reply
    assert learner.record.session.answers == ["My brother like football."]


@pytest.mark.parametrize("last", ["end", "repeat"])
def test_a_test_that_is_withdrawn_starts_afresh_and_counts_as_no_lesson(pupil, tutor, last):
    learner = pupil()
    learner.do("start", lesson="pre-test")
    learner.say("I like it.")
    learner.do(last)
    RecordsService(tutor.store).assign([learner.id], "pre-test", withdraw=True)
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


def take_exam(learner, *answers):
    questions = ["What do you like to eat?", "Describe your favourite meal."][: len(answers)]
    parts = [{"say": "Begin.", "questions": questions}]
    exam = {"title": {"en": "Exam"}, "kind": "exam", "level": "advanced", "parts": parts}
    course.save("exam", json.dumps(exam))
    learner.do("start", lesson="exam")
    return [learner.say(answer) for answer in answers][-1]


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        (
            "Modern bridges are designed by engineers who calculate every load. Steel cables carry "
            "the deck, while concrete towers pass the weight down to the rock. Inspectors check "
            "each joint for rust, because a small crack could close the road for several months.",
            "off_topic",
        ),
        (
            "The ladder of Thursday swallowed my polite ceiling. Several angry teaspoons are "
            "knitting the weather. My elbow has resigned from the purple alphabet. If the carpet "
            "had been more Tuesday, the sandwich would have married its own staircase.",
            "senseless",
        ),
    ],
)
def test_an_exam_that_says_nothing_to_the_point_gets_a_reason_and_no_band(
    pupil, tutor, answer, why
):
    learner = pupil()
    reply = take_exam(learner, answer).reply
    assert Script.load().phrase(f"no_band_{why}", 0) in reply
    assert (learner.record.summary.withheld, tutor.store.bands(learner.id)) == (why, [])


def test_an_exams_summary_lists_every_error(pupil):
    learner = pupil()
    take_exam(learner, "My sister like rice. " * 20, "My brother eat noodles every day. " * 20)
    assert len(learner.record.summary.corrections) == 40


def test_a_test_that_was_paused_without_its_questions_still_finishes(pupil, tutor):
    learner = pupil()
    learner.do("start", lesson="post-test")
    learner.say(
        "My brother like the city because there are many shops. He has lived there for ten years, "
        "and he knows every street. When I visit him, we walk along the harbour and watch the "
        "boats. Afterwards we usually have dinner in a small restaurant."
    )
    learner.do("end")

    def as_first_stored(record):
        stored = record.paused_tests["post-test"].model_dump(exclude={"questions"})
        record.paused_tests["post-test"] = Session.model_validate(stored)
        return None, ()

    tutor.store.change(learner.id, as_first_stored)
    learner.do("start", lesson="post-test")
    learner.say("I like it.")
    assert [bool(question) for question, _ in learner.record.session.answered] == [False, True]
    while learner.task:
        learner.do("skip")
    assert [band.occasion for band in tutor.store.bands(learner.id)] == ["post"]
    assert learner.record.summary.corrections[0].right == "likes"
