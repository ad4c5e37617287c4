import base64
import os
from collections import Counter
from pathlib import Path

import pytest

from tutorbot_english.checking.checker import check
from tutorbot_runtime.errors import UserError
from tutorbot_tutor import course, mastery, planning
from tutorbot_tutor.learner import Learner
from tutorbot_tutor.records.service import RecordsService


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


def import_words(service, name, words="kite 風箏\nflag 旗", **options):
    given = {"file_name": "words.txt", "content": base64.b64encode(words.encode()).decode()}
    return service.run("import_words", {"name": name, "level": "beginner", **given, **options})


@pytest.mark.parametrize(
    "title", ["Week 5: Food", "Unit 3/4 (revision)", "第五週：食物", "../Why?"]
)
def test_a_lesson_may_have_any_title_and_is_replaced_only_on_purpose(tutor, title, tmp_path):
    import_words(service := RecordsService(tutor.store), title)
    with pytest.raises(UserError, match="replace"):
        import_words(service, title, "rope")
    import_words(service, title, "tent", replace=True)
    [file] = (tmp_path / "config/lessons").iterdir()
    lesson = course.lesson(file.stem)
    assert (lesson.title.en, [each.word for each in lesson.words]) == (title, ["tent"])


def test_a_draft_is_the_next_lesson_only_once_it_is_assigned_or_offered(tutor):
    learner = Learner(name="Ann", is_placed=True, finished=list(course.files()))
    import_words(RecordsService(tutor.store), "kites", draft=True)
    assert planning.next_lesson(learner, True) != "kites"
    assert planning.next_lesson(learner.model_copy(update={"assigned": ["kites"]}), True) == "kites"
    course.save("kites", course.source("kites"), offer=True)
    assert planning.next_lesson(learner, True) == "kites"


def test_a_deleted_lesson_traps_nobody(tutor, pupil):
    import_words(service := RecordsService(tutor.store), "kites")
    inside, waiting, reviewing = pupil(), pupil(), pupil()
    inside.do("start", lesson="kites")
    service.assign([waiting.id], "kites")
    for word in ("kite", "flag"):
        tutor.store.edit(
            reviewing.id, lambda it, w=word: mastery.note(it.words, w, "kites", True, 1)
        )
    reviewing.do("start", lesson="beginner-07-at-the-zoo")
    assert set(service.delete_lesson("kites")) == {inside.id, waiting.id}
    assert (inside.task, waiting.record.assigned, reviewing.task.lesson) == (None, [], "kites")
    assert reviewing.say(reviewing.task.answers[0]).is_right
    assert reviewing.task.lesson == "beginner-07-at-the-zoo"


def test_deleting_an_edit_brings_back_the_built_in_lesson_which_cannot_be_deleted(tutor):
    name, service = "beginner-01-animals", RecordsService(tutor.store)
    course.save(name, course.source(name).replace("Animals", "Pets"))
    service.delete_lesson(name)
    assert course.lesson(name).title.en == "Animals"
    with pytest.raises(UserError, match="built in"):
        service.delete_lesson(name)
