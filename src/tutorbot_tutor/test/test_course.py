import os
from collections import Counter
from pathlib import Path

import pytest

from tutorbot_english.checking.checker import check
from tutorbot_runtime.errors import UserError
from tutorbot_tutor import course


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


def test_too_large_a_lesson_is_set_aside(tmp_path):
    (folder := tmp_path / "config/lessons").mkdir(parents=True)
    (folder / "large.yaml").write_text("#" * (course.MAX_BYTES + 1))
    assert "limit of 1 MB" in course.lessons()[1]["large"]
