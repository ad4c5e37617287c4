import pytest

from tutorbot_runtime.errors import UserError
from tutorbot_tutor import course
from tutorbot_tutor.conversation.role_play import meets
from tutorbot_tutor.lesson import LEVELS


@pytest.fixture
def diner(pupil):
    learner = pupil()
    learner.do("start", lesson="role-play-ordering-food")
    return learner


def test_each_level_has_six_whose_goals_nonsense_does_not_meet():
    plays = [each for each in course.lessons()[0].values() if each.goals]
    assert [sum(play.level == level for play in plays) for level in LEVELS] == [6, 6, 6]
    for play in plays:
        for goal in play.goals:
            assert meets(goal.example, goal, play.level)
            assert not meets("blah blah blah blah blah", goal, play.level), goal


def test_goals_are_met_in_the_learners_own_words(diner):
    for text in ("I want a pizza", "milk please", "What is the price?"):
        assert diner.say(text).is_right
    assert "You met 4 of your 4 goals." in diner.say("thanks").reply
    assert "role-play-ordering-food" in diner.record.finished


def test_a_learner_who_is_stuck_gets_the_goal_then_an_example_and_then_moves_on(diner):
    replies = [diner.say("I like my school.").reply for _ in range(3)]
    assert replies[0].endswith("Order some food.")
    assert replies[1] == "You could say: I would like some noodles, please."
    assert diner.task.cue == "Order a drink."


def test_the_robot_serves_no_beer(diner):
    diner.say("Noodles, please.")
    assert not diner.say("Give me a beer").is_right
    assert diner.task.cue == "Order a drink."


def test_one_that_is_left_is_not_finished(diner):
    diner.say("Noodles, please.")
    assert diner.say("bye").reply.endswith("Goodbye!")
    assert (diner.task, diner.record.finished) == (None, [])


def test_a_teacher_writes_one(pupil):
    head = "title: {en: Fruit}\nlevel: beginner\nkind: conversation\nscene: I sell fruit.\n"
    with pytest.raises(UserError, match="needs goals"):
        course.save("fruit", head)
    goal = "{say: Hello!, goal: Buy fruit., needs: [[any fruit]], example: A pear please.}"
    course.save("fruit", f"{head}goals: [{goal}]")
    learner = pupil()
    assert "I sell fruit." in learner.do("start", lesson="fruit").reply
    assert learner.say("Two mangoes, please.").is_right
