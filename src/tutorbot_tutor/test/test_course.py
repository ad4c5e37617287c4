import os
from collections import Counter
from pathlib import Path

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


def test_lessons_are_read_again_only_when_the_teachers_files_change(tmp_path, monkeypatch):
    course.save("own", text := course.source("beginner-01-animals"))
    assert "own" in course.lessons()[0]
    with monkeypatch.context() as patch:
        patch.delattr(Path, "glob")
        assert course.lessons()[0]["own"] == course.lesson("own")
    (file := tmp_path / "config/lessons/own.yaml").write_text("title: [")
    os.utime(file, (1, 1))
    assert list(course.lessons()[1]) == ["own"]
    file.unlink()
    file.with_name("other.yml").write_text(text)
    os.utime(file.parent, (1, 1))
    good, broken = course.lessons()
    assert ("other" in good, broken) == (True, {})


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


@pytest.mark.parametrize(
    "text",
    [
        "apple (n.) 蘋果\nbank 銀行；河岸\n",
        "1. apple n. 蘋果\r\n2. bank (n., v.) 銀行、河岸\r\n",
        "apple,n.,蘋果\nbank [noun] (銀行；河岸)\n",
        "apple（名詞）蘋果, bank n.銀行, bank 河岸, apple 蘋果",
        "Word,Translation\napple (n.),蘋果\nbank,銀行；河岸\n",
        "單字\t詞性\t意思\napple\tn.\t蘋果\nbank\tn.\t銀行\nbank\tn.\t河岸\n",
    ],
)
def test_a_word_list_keeps_every_meaning_and_no_tag_or_header(tmp_path, text):
    (file := tmp_path / "list.txt").write_text(text, newline="")
    word_lists.make_lesson(file, "week 1", "beginner")
    words = [(each.word, each.traditional) for each in course.lesson("week 1").words]
    assert words == [("apple", "蘋果"), ("bank", "銀行；河岸")]


def test_every_word_of_a_list_is_practised_even_if_the_lstm_lacks_it(tmp_path, pupil):
    (file := tmp_path / "list.txt").write_text("apple\nH2O\nphotosynthesis\n")
    word_lists.make_lesson(file, "science", "beginner")
    learner = pupil()
    heard = [learner.do("start", lesson="science").reply]
    while learner.task:
        heard.append(learner.do("skip").reply)
    said = " ".join(heard).lower()
    assert [word for word in ("apple", "h2o", "photosynthesis") if word not in said] == [], said


def test_a_word_list_from_a_phone_has_plain_words(tmp_path):
    (file := tmp_path / "list.txt").write_text("o’clock\ncafe\u0301\nＴ－shirt\u200b\n")
    word_lists.make_lesson(file, "week 1", "beginner")
    assert [each.word for each in course.lesson("week 1").words] == ["o'clock", "café", "T-shirt"]


def test_too_large_a_lesson_is_set_aside(tmp_path):
    (folder := tmp_path / "config/lessons").mkdir(parents=True)
    (folder / "large.yaml").write_text("#" * (course.MAX_BYTES + 1))
    assert "limit of 1 MB" in course.lessons()[1]["large"]
