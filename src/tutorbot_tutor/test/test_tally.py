"""The summary and the teacher's view say what the record says."""

import pytest

from tutorbot_tutor import course
from tutorbot_tutor.records import reports
from tutorbot_tutor.records.store import Entry

PICTURES = "beginner-01-animals"


def status(learner):
    return reports.overview(learner.record)["status"]


def test_the_summary_counts_every_first_try_and_lists_what_was_missed(doing, tutor):
    learner, missed = doing("name", "gap"), []
    while task := learner.task:
        if task.kind == "choose":
            missed.append(task.answers[0])
            reply = learner.do("skip").reply
        else:
            learner.say(task.answers[0])
    marks = [each.is_right for each in tutor.store.transcript(learner.id)]
    summary = learner.record.summary
    assert (summary.right, summary.marked) == (2, 4) == (marks.count(True), 4)
    assert (marks.count(False), [each.text for each in summary.missed]) == (2, missed)
    assert "2 out of 4" in reply


@pytest.mark.parametrize("lesson", [PICTURES, "pre-test"])
def test_a_pupil_who_keeps_answering_in_chinese_is_stuck_until_an_answer_is_taken(pupil, lesson):
    learner = pupil()
    learner.do("start", lesson=lesson)
    seen = [learner.say("我喜歡打籃球") and status(learner) for _ in range(3)]
    learner.say((learner.task.answers or ["I like football."])[0])
    assert [*seen, status(learner)] == ["working", "working", "stuck", "working"]


def test_a_pupil_who_is_corrected_three_times_running_is_stuck(doing):
    learner = doing("use", "use", "use", "use")
    for _ in range(3):
        assert status(learner) == "working"
        assert learner.say("My brother like football.").feedback.verdict == "corrected"
        learner.say(learner.task.sentence)
    assert status(learner) == "stuck"


def test_a_second_try_is_on_the_record_and_is_no_first_try(pupil, tutor):
    learner = pupil()
    learner.do("start", lesson=PICTURES)
    for ends_well in (True, False):
        task = learner.task
        wrong = next(each.text for each in task.choices if each.text not in task.answers)
        learner.say(wrong)
        learner.say(task.answers[0] if ends_well else wrong)
    turns = tutor.store.transcript(learner.id)[1:]
    assert [(each.is_right, each.is_right_on_retry) for each in turns] == [
        (False, None), (None, True), (False, None), (None, False),
    ]  # fmt: skip


def test_each_error_in_a_test_reaches_the_teacher_and_not_yet_the_pupil(pupil, tutor):
    learner = pupil()
    learner.do("start", lesson="pre-test")
    response = learner.say("My brother like football. It is fun. My sister like music.")
    assert (response.feedback, "likes" in response.reply) == (None, False)
    report = reports.learner_report(tutor.store, learner.record)
    assert ["likes" in right for _, right in report["transcript"][-1]["errors"]] == [True, True]
    [error] = report["errors"]
    assert (error["count"], error["answer"].strip()) == (2, "My sister like music.")


def test_an_essay_is_no_example_of_an_error_whose_place_is_unknown(pupil, tutor):
    learner, essay = pupil(), "It was sunny. I like swim."
    row = Entry(
        0, "", "Write.", "answer", essay, "", error="verb_form", corrected="", is_right=None
    )
    tutor.store.change(learner.id, lambda _: (None, [row]))
    [error] = reports.learner_report(tutor.store, learner.record)["errors"]
    assert (error["count"], error["answer"]) == (1, "")


def test_every_task_of_a_lesson_for_non_readers_can_be_done_by_ear(pupil):
    names = [name for name, each in course.lessons()[0].items() if each.is_for_non_readers]
    assert len(names) == 4
    for name in names:
        learner = pupil(level="")
        learner.do("start", lesson=name)
        while task := learner.task:
            assert all(each.picture for each in task.choices)
            answer = task.answers[0]
            assert answer in task.say
            if task.kind == "name":
                number = ("One", "Two", "Three")[[each.text for each in task.choices].index(answer)]
                assert f"{number}: {answer}." in task.say
                answer = number
            assert learner.say(answer).is_right
