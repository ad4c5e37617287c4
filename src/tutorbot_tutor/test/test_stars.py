import pytest

from tutorbot_runtime.steps import Step
from tutorbot_tutor import course, stars
from tutorbot_tutor.learner import Learner, Skill, Summary

PICTURES = "beginner-01-animals"


def play(learner, lesson=PICTURES, is_right=True):
    """Gives the last response."""
    response = learner.do("start", lesson=lesson)
    while task := learner.task:
        response = learner.say(task.answers[0]) if is_right and task.answers else learner.do("skip")
    return response


def test_stars_grow_with_mastery_and_are_never_taken_away(pupil):
    learner, won, cheers = pupil(), [], []
    for is_right in (True, True, True, False):
        cheers.append("Hooray" in play(learner, is_right=is_right).reply)
        won.append(learner.record.stars[PICTURES])
    assert (won, cheers) == ([2, 3, 3, 3], [True, True, False, False])


@pytest.mark.parametrize("lesson", [PICTURES, "story-beginner-1-toms-bag"])
def test_skipping_to_the_end_earns_no_star(pupil, lesson):
    response = play(learner := pupil(has_robot=True), lesson, is_right=False)
    assert (learner.record.summary.stars, response.steps) == (0, [])


def test_the_robot_claps_for_its_own_learner_unless_it_was_stopped(pupil):
    assert play(pupil(has_robot=True)).steps == [Step("gesture", {"name": "clap"})]
    assert play(pupil()).steps == []
    (learner := pupil(has_robot=True)).do("start", lesson=PICTURES)
    learner.do("performed", cause="stopped")
    assert (play(learner).steps, learner.record.summary.stars) == ([], 2)


def test_a_word_that_no_task_could_use_does_not_put_three_stars_out_of_reach():
    lesson, learner = course.lesson(PICTURES), Learner(name="Ann")
    learner.words = {each.word: Skill(known=0.99, lesson=PICTURES) for each in lesson.words[2:]}
    stars.award(learner, lesson, Summary(lesson=PICTURES, right=9, marked=10))
    assert learner.stars == {PICTURES: 3}


def test_everything_on_the_map_has_a_picture():
    assert [n for n, e in course.lessons()[0].items() if e.kind != "test" and not e.cover] == []
