from collections import Counter

import pytest

from tutorbot_english.checking.checker import check
from tutorbot_runtime.errors import UserError
from tutorbot_tutor import course, planning, word_lists
from tutorbot_tutor.learner import Learner


def test_a_terms_lessons_load_with_hints_in_both_scripts():
    good, broken = course.lessons()
    lessons = [each for each in good.values() if each.kind == "lesson"]
    assert broken == {}
    assert Counter(each.level for each in lessons) == {
        "beginner": 24,
        "intermediate": 12,
        "advanced": 12,
    }
    assert all(each.hint.traditional and each.hint.simplified for each in lessons)
    assert lessons[0].is_for_non_readers


def test_the_checker_passes_each_lessons_model_sentence():
    examples = [each.examples[0] for each in course.lessons()[0].values() if each.examples]
    assert [text for text in examples if check(text).edits] == []


def test_a_broken_edit_names_its_line_and_changes_nothing():
    name = "beginner-01-animals"
    before = course.source(name)
    with pytest.raises(UserError, match=r"line 2: level"):
        course.save(name, before.replace("level: beginner", "level: expert"))
    assert course.source(name) == before


def test_a_lesson_cannot_be_saved_outside_the_lessons_folder():
    with pytest.raises(UserError, match="name"):
        course.save("../params", course.source("beginner-01-animals"))


WORDS = ["mooncake", "ice cream", "MTR", "no", "word"]


@pytest.mark.parametrize(
    "text",
    [
        "mooncake\nice cream\nMTR\nno\nword\n",
        "\ufeffmooncake \r\n\r\nice  cream\r\nMTR\r\nno\r\nword",
        "1. mooncake 月餅\n2. ice cream (雪糕)\n3. MTR\n4. no\n5. word",
        "mooncake, ice cream，MTR; no, word, mooncake",
        "Week 1\nWord,Chinese\nmooncake,月餅\nice cream,雪糕\nMTR,\nno,\nword,字\n",
    ],
)
def test_a_word_list_becomes_a_lesson_with_no_word_dropped(tmp_path, text):
    (file := tmp_path / "list.txt").write_text(text, newline="")
    assert word_lists.make_lesson(file, "week 1", "beginner") == len(WORDS)
    plan = planning.session_for(Learner(name="Ann"), "week 1", 0).plan
    assert [each.word for each in plan if each.word and each.kind != "talk"] == WORDS


def test_every_word_of_a_list_is_practised_even_if_the_lstm_lacks_it(tmp_path, pupil):
    (file := tmp_path / "list.txt").write_text("apple\nH2O\nphotosynthesis\n")
    word_lists.make_lesson(file, "science", "beginner")
    learner = pupil()
    heard = [learner.do("start", lesson="science").reply]
    while learner.task:
        heard.append(learner.do("skip").reply)
    assert all(word in " ".join(heard) for word in ("apple", "H2O", "photosynthesis"))
