import pytest

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.yaml_files import Schema, load_yaml


class Shelf(Schema):
    words: list[str]
    height_m: float = 1.0


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "shelf.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_yaml(path, Shelf)

    return load


def test_words_stay_as_typed(load):
    assert load("words: [no, on, 010, null, 方塊]").words == ["no", "on", "010", "null", "方塊"]


def test_a_file_from_notepad_reads_the_same(load):
    assert load("\ufeffwords:\r\n  - a\r\nheight_m: 2\r\n") == Shelf(words=["a"], height_m=2)


def test_a_file_from_a_phone_reads_the_same(load):
    typed = "words:\xa0[“ice\xa0cream”, Say “hi”, “a” or “b”, '“c”']"
    assert load(typed).words == ["ice cream", "Say “hi”", "“a” or “b”", "“c”"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("words: [a]\nheight_m: tall", "shelf.yaml, line 2: height_m"),
        ("words: [a]\nheight_m: nan", "line 2: height_m"),
        ("words: [a]\n\nhieght_m: 2", "line 3: hieght_m"),
        ("words:\n  - a\n  - [b]", "line 3: words.1"),
        ("words: [a]\nwords: [b]", "line 2: 'words' appears twice"),
        ("words:\n\t- a", "line 2: not valid YAML: indent with ordinary spaces"),
        ("words: [a", "not valid YAML: did not find expected"),
        ("```yaml\nwords: [a]\n```", "line 1: .* remove the lines"),
        ("words: [a]\nheight_m：2\n", "full-width colon"),
        ("words: [“Yes, I do.”]", "line 1: put straight quotes"),
        ("words:\n  - a\nheight_m: “tall: 2”", "line 3: .* put straight quotes"),
        ("", "words: Field required"),
        ("words: " + "[" * 100, "nested more than"),
        ("a: &a [x]\nwords: *a", "aliases"),
        ("words: [方塊]".encode("big5"), "not UTF-8"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_is_named_with_its_line(load, content, message):
    with pytest.raises(UserError, match=message):
        load(content)
