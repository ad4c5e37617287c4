import time

from tutorbot_tutor import course, mastery, planning
from tutorbot_tutor.learner import Learner

PICTURES = "beginner-01-animals"


def test_a_word_comes_back_for_review_when_it_is_due(pupil):
    learner = pupil()
    learner.do("start", lesson=PICTURES)
    word = learner.task.word
    learner.say(word)
    learner.do("end")
    learner.do("start", lesson="beginner-07-at-the-zoo")
    assert learner.task.lesson != PICTURES
    learner.do("end")
    learner.now = time.time() + 30 * 86400
    learner.do("start", lesson="beginner-07-at-the-zoo")
    assert (learner.task.lesson, learner.task.word) == (PICTURES, word)


def test_a_task_with_the_body_does_not_end_a_grammar_points_reviews(doing, tutor):
    source = "beginner-15-last-weekend"
    learner = doing("did", "use", grammar="modal", has_robot=True)
    tutor.store.edit(
        learner.id, lambda record: mastery.note(record.grammar, "past_simple", source, True, 1.0)
    )
    learner.do("performed", steps=tuple(learner.opening.steps))
    assert learner.say(learner.task.answers[0]).is_right
    first = planning.session_for(learner.record, "own", time.time() + 3650 * 86400).plan[0]
    assert (first.kind, first.lesson) == ("fix", source)


def test_a_point_whose_lesson_has_gone_is_reviewed_from_another_that_was_finished():
    learner = Learner(name="Ann", finished=["beginner-15-last-weekend", PICTURES])
    mastery.note(learner.grammar, "past_simple", "gone", True, 1.0)
    first = planning.session_for(learner, "beginner-07-at-the-zoo", time.time()).plan[0]
    assert (first.kind, first.lesson) == ("fix", "beginner-15-last-weekend")


def test_a_due_word_without_chinese_is_reviewed_and_frees_its_place(pupil, tutor):
    course.save(
        "list",
        "title: {en: List}\nlevel: beginner\n"
        "words: [{word: H2O}, {word: cat, zh: 猫}, {word: dog, zh: 狗}]",
    )
    learner = pupil()
    tutor.store.edit(learner.id, lambda record: mastery.note(record.words, "H2O", "list", True, 1))
    learner.do("start", lesson="beginner-07-at-the-zoo")
    assert learner.task.word == "H2O"
    learner.say(learner.task.answers[0])
    assert mastery.due(learner.record.words, time.time()) == []
