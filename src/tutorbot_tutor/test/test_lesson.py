import pytest

from tutorbot_generator.generator import Generator
from tutorbot_runtime.paths import config_file
from tutorbot_runtime.yaml_files import load_yaml
from tutorbot_tutor.lesson import Lesson
from tutorbot_tutor.script import Script


@pytest.fixture
def lesson():
    return Lesson(Generator("beginner", seed=1), load_yaml(config_file("tutor.yaml"), Script), 1)


def test_the_lstm_asks_and_follows_up(lesson):
    lines = [lesson.respond("start"), lesson.respond("answer", "I like my dog.")]
    assert [line.source for line in lines] == ["lstm", "lstm"]
    assert all(line.text.endswith("?") for line in lines)


def test_repeat_slower_and_hint_keep_the_question(lesson):
    lesson.respond("start")
    question = lesson.question.text
    lesson.respond("hint")
    assert lesson.respond("repeat").text == question
    for _ in range(20):
        assert lesson.respond("slower").text == question
    assert lesson.rate == 0.6


def test_skip_changes_the_question(lesson):
    lesson.respond("start")
    question = lesson.question
    lesson.respond("skip")
    assert lesson.question != question


def test_after_the_end_nothing_is_asked_and_speech_is_normal(lesson):
    for action in ("start", "slower", "end"):
        lesson.respond(action)
    assert "not in a lesson" in lesson.respond("answer", "Hello").text
    assert (lesson.question, lesson.rate) == (None, 1.0)
