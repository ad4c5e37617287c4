from tutorbot_english.checking.checker import check
from tutorbot_tutor import levels
from tutorbot_tutor.learner import Learner
from tutorbot_tutor.open_answers import note_open_answer


def placed(level):
    levels.set_level(learner := Learner(name="Ann"), level)
    return learner


def after(learner, level, results, is_choice=False):
    for is_right in results:
        levels.note_item(learner, level, is_right, is_choice)
        levels.reconsider(learner)
    return learner.level


def test_one_bad_day_changes_no_level_but_lasting_trouble_does():
    learner = placed("intermediate")
    assert after(learner, "intermediate", [False] * 5 + [True] * 10) == "intermediate"
    assert after(learner, "intermediate", [False] * 25) == "beginner"


def test_only_harder_items_earn_a_higher_level():
    learner = placed("beginner")
    assert after(learner, "beginner", [True] * 300) == "beginner"
    assert after(learner, "intermediate", [True] * 6, is_choice=True) == "beginner"


def test_rich_answers_place_a_learner_above_faulty_ones():
    def likeliest(answer):
        learner = Learner(name="Ann")
        for _ in range(3):
            note_open_answer(learner, check(answer))
        return levels.likeliest(learner)

    assert likeliest("He go to school.") == "beginner"
    rich = "Although it was exhausting, the expedition that we had organised "
    rich += "was considered a remarkable achievement."
    assert likeliest(rich) == "advanced"
