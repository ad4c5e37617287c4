import json
from functools import partial

import pytest


@pytest.fixture
def generate(tutorbot):
    return partial(tutorbot, "generate", "--level", "beginner")


def test_keywords_from_standard_input_are_answered_in_order(generate):
    result = generate(
        "--keyword", "-", "--count", "2", "--seed", "3", "--json", input="cat\nrain\n"
    )
    records = [json.loads(line) for line in result.stdout.splitlines()]
    assert [set(record) for record in records] == [{"text", "source", "ms"}] * 4
    for keyword, record in zip(("cat", "cat", "rain", "rain"), records, strict=True):
        assert keyword in record["text"].lower()


def test_a_seed_gives_the_same_text_in_another_process(generate):
    first, second = (generate("--count", "3", "--seed", "5").stdout for _ in range(2))
    assert len(first.splitlines()) == 3
    assert first == second


def test_the_default_backend_imports_neither_tensorflow_nor_ros(generate, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    result = generate()
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "onnxruntime" in imported
    assert imported.isdisjoint({"tensorflow", "keras", "rclpy"})


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--temperature", "nan"], "temperature"),
        (["--grammar", "dative"], "past_simple"),
        (["--count", "0"], "--count"),
        (["--prompt", "I", "--words", "99999"], "words"),
        (["--prompt", "I", "--keyword", "cat"], "cannot be used"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(generate, arguments, cause):
    result = generate(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert cause in line
