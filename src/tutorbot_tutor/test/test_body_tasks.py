import pytest

from tutorbot_runtime.steps import Step
from tutorbot_tutor.script import Script


def test_a_description_is_checked_against_what_the_robot_did(doing):
    learner = doing("did", "use", has_robot=True)
    steps = tuple(learner.opening.steps)
    assert steps
    assert learner.say(learner.task.answers[0]).is_right is None
    assert learner.do("performed", steps=steps).reply == "What did I do?"
    assert learner.say("You ate a banana.").is_right is False
    assert learner.say(learner.task.answers[0]).feedback.verdict == "right"


def test_after_a_stop_the_lesson_goes_on_without_the_body(doing):
    learner = doing("did", "doing", "did", "use", has_robot=True)
    response = learner.do("performed", steps=tuple(learner.opening.steps), cause="stopped")
    assert (response.steps, learner.task.kind) == ([], "use")


@pytest.mark.parametrize("following", ["use", "will", "instruct", "did"])
def test_a_stop_in_a_will_task_rests_the_body_too(doing, following):
    learner = doing("will", following, "did", "use", has_robot=True)
    steps = tuple(learner.say(learner.task.answers[0]).steps)
    assert learner.do("performed", steps=steps, cause="stopped").steps == []
    session = learner.record.session
    left = [planned.kind for planned in session.plan[session.done :] if planned.kind != "choose"]
    assert left == ["use"] * (1 + (following == "use"))


def test_what_the_robot_did_is_asked_straight_after_a_will_task(doing):
    learner = doing("will", "did", "use", has_robot=True)
    steps = tuple(learner.say(learner.task.answers[0]).steps)
    assert learner.do("performed", steps=steps).reply == "What did I do?"


def test_an_instruction_counts_only_if_it_was_the_one_asked_for(doing):
    learner = doing("instruct", "use", has_robot=True)
    wanted = tuple(Script.load().actions[learner.task.action].motion)
    assert learner.do("instructed", "Move forward.", steps=(Step("move"),)).is_right is False
    assert (
        learner.do("instructed", learner.task.answers[0], steps=wanted).feedback.verdict == "right"
    )


def test_without_the_robot_there_are_no_body_tasks(doing):
    learner = doing("did", "instruct", "use")
    assert (learner.opening.steps, learner.task.kind) == ([], "use")


@pytest.mark.parametrize(
    ("phrase", "answer", "is_right"),
    [
        ("put the red cube on the blue cube", "You put the blue cube under the red cube", True),
        ("put the red cube on the blue cube", "You put the red cube under the blue cube", False),
        ("wave", "You waved at me", True),
        ("wave", "You are waved", False),
        ("wave", "I waved", False),
        ("wave", "I think you waved", True),
        ("put the red cube on the blue cube", "You put the red cube next to the blue cube", False),
        ("shake my head", "You shook my head", False),
        ("go to the door", "You went away from the door", False),
    ],
)
def test_a_description_must_be_true_and_in_the_past(facing, phrase, answer, is_right):
    action = [each.phrase for each in Script.load().actions].index(phrase)
    model = [f"You did {phrase.replace('my', 'your')}."]
    learner = facing(kind="did", point="past_simple", action=action, answers=model)
    assert learner.say(answer).is_right is is_right
