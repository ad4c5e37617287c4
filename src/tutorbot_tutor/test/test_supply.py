"""The sentences that a lesson's drills are made from."""

import shutil
import threading

import pytest

from tutorbot_generator.model import SHIPPED, own_model_path
from tutorbot_tutor import course, sentences
from tutorbot_tutor.answers import uses
from tutorbot_tutor.records.service import RecordsService
from tutorbot_tutor.sentences import Sentences
from tutorbot_tutor.supply import vetting
from tutorbot_tutor.supply.fit import fits, has_subordinate_clause
from tutorbot_tutor.supply.library import ready_for
from tutorbot_tutor.supply.need import Need
from tutorbot_tutor.supply.senses import has_sense


def save_list(word, meaning, level="intermediate"):
    text = f"title: {{en: Own}}\nlevel: {level}\nactivities: [order]\n"
    course.save("own", f"{text}words: [{{word: {word}, zh-Hant: {meaning}}}]")
    return Need.of(course.lesson("own"), word, "")


def course_needs(level):
    return [
        Need.of(lesson, word.word, lesson.grammar)
        for lesson in course.lessons()[0].values()
        if (lesson.kind, lesson.level) == ("lesson", level) and not lesson.is_for_non_readers
        for word in lesson.words
    ]


@pytest.mark.parametrize("level", ["beginner", "intermediate", "advanced"])
def test_every_word_of_the_course_has_sentences_that_use_it(level):
    for need in course_needs(level):
        texts = [each.text for each in ready_for(need)]
        assert texts, need
        assert all(uses(text, need.word) and not uses(text, "stop") for text in texts), texts


def test_advanced_sentences_are_long_and_mostly_complex():
    texts = [ready_for(need)[0].text for need in course_needs("advanced")]
    assert sum(map(has_subordinate_clause, texts)) > len(texts) / 2
    assert sum(len(text.split()) for text in texts) >= 12 * len(texts)


@pytest.mark.parametrize(
    ("word", "meaning", "meant", "other"),
    [
        ("fine", "罰款", "He had to pay a fine for parking there.", "The weather is fine today."),
        ("bank", "the side of a river", "We sat on the bank of the river.", "He works at a bank."),
        ("light", "輕的", "This bag is light and easy to carry.", "Plants need water and light."),
    ],
)
def test_a_sentence_must_have_the_teachers_sense(word, meaning, meant, other):
    assert has_sense(meant, word, meaning)
    assert not has_sense(other, word, meaning)
    assert has_sense(other, word, "")


def test_a_lesson_keeps_to_the_teachers_sense(pupil):
    for meaning, wanted in [("河岸", "river"), ("銀行", "bank")]:
        save_list("bank", meaning)
        (learner := pupil("intermediate")).do("start", lesson="own")
        assert wanted in learner.task.answers[0]
        assert ("river" in learner.task.answers[0]) == (wanted == "river")


def test_a_beginner_meets_no_hard_word_but_the_one_that_is_taught():
    text = "I won the tennis championship."
    assert not fits(text, Need("beginner", "tennis"))
    assert fits(text, Need("beginner", "championship"))
    assert fits(text, Need("intermediate", "tennis"))


def test_a_word_that_nobody_has_a_sentence_for_is_said_alone(pupil):
    save_list("landfill", "堆填區")
    (learner := pupil("intermediate")).do("start", lesson="own")
    assert (learner.task.answers[0], learner.task.source) == ("landfill", "phrase")


def test_the_preview_shows_what_a_veto_then_takes_away(tutor):
    save_list("bank", "河岸")
    service = RecordsService(tutor.store, tutor.sentences)
    first, *others = service.preview("own")
    tutor.store.set_vetoed(first, True)
    assert service.preview("own") == others
    tutor.store.set_vetoed(first, False)


def test_a_schools_own_model_writes_its_lessons(pupil):
    save_list("cat", "貓", "beginner")
    own_model_path("beginner").parent.mkdir()
    shutil.copy(SHIPPED / "beginner.zip", own_model_path("beginner"))
    (learner := pupil()).do("start", lesson="own")
    assert learner.task.source == "lstm"
    assert Sentences(list).ready(Need("beginner", "cat")) == []


def test_what_passes_the_language_model_is_kept_for_the_lesson(monkeypatch):
    need = save_list("landfill", "堆填區")
    good, odd = "There is a lot of plastic in the landfill.", "This lesson is a landfill tomorrow."
    list(vetting.vet(vetting.Vetted(), lambda asked: [odd, good] if asked == need else []))
    assert [(each.text, each.source) for each in Sentences(list).ready(need)] == [(good, "lstm")]


def test_the_lstms_sentences_are_read_once_nobody_is_at_work(monkeypatch):
    need, is_done = save_list("apple", "蘋果", "beginner"), threading.Event()
    only = {"own": course.lesson("own")}
    monkeypatch.setattr(course, "lessons", lambda: (only, {}))
    monkeypatch.setattr(vetting, "ready_for", lambda _: ())
    monkeypatch.setattr(vetting, "_SENSIBLE", -10.0)
    monkeypatch.setattr(sentences, "IDLE_AFTER_S", 0.01)
    monkeypatch.setattr(sentences.os, "getloadavg", lambda: (0.0, 0.0, 0.0))
    keep = vetting.Vetted.keep
    monkeypatch.setattr(vetting.Vetted, "keep", lambda *given: (keep(*given), is_done.set()))
    (supply := Sentences(list)).allows("Hello.")
    assert is_done.wait(120)
    supply.close()
    kept = vetting.Vetted().passed(need)
    assert kept
    assert all(uses(text, "apple") for text in kept)


def test_a_damaged_file_of_vetted_sentences_is_done_without(tmp_path):
    (tmp_path / "vetted-sentences.json").write_text('["half')
    assert Sentences(list).ready(Need("beginner", "landfill")) == []
