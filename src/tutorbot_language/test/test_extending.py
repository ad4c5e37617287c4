from pathlib import Path

import pytest

from tutorbot_language.grammar import Grammar
from tutorbot_language.matcher import Matcher
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import config_file
from tutorbot_runtime.steps import Step

ADDITIONS = """extends: default
kinds:
  place:
    mat: {say: {en: the mat, zh: 垫子}}
    table: [bench]
intents:
  pick: ["yoink {object}"]
  close: {confirm: true}
  take_photo: [take a photo, take a picture of us, snap a photo]
"""


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TUTORBOT_HOME", str(tmp_path))
    (tmp_path / "config").mkdir()
    return tmp_path / "config"


def test_a_catalogue_adds_to_the_default_without_copying_it(home):
    (home / "commands.yaml").write_text(ADDITIONS, encoding="utf-8")
    match = Matcher.load().match
    assert match("走到垫子那里").steps == (Step("go_to", {"target": "mat"}),)
    assert match("go to the bench").steps == match("go to the desk").steps != ()
    assert match("yoink the red cube").steps == match("grab the red cube").steps != ()
    assert match("wave, then take a picture").steps[1] == Step("take_photo")
    assert match("shut the drawer").clarification.steps == (Step("close", {"target": "drawer"}),)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("commands", "extends: other\n", "line 1: extends"),
        ("commands", "extends: default\nintents:\n  pick:\n    - ok\n    - a {pet}\n", "pick.*pet"),
        ("commands", "extends: default\nintents:\n  open:\n    confrm: true\n", "line 4"),
        ("commands", "extends: default\nintents: [wave]\n", "line 2"),
        ("language", "extends: default\npolte: [prithee]\n", "line 2.*no class"),
        ("language", "extends: default\npolite:\n  - prithee\n  - (a\n", "line 4.*missing"),
    ],
)
def test_a_mistake_in_an_addition_is_named_in_the_users_file(home, name, text, message):
    (home / f"{name}.yaml").write_text(text)
    with pytest.raises(UserError, match=f"{home / name}.yaml, .*{message}"):
        Grammar.load()


def test_a_language_file_adds_words_or_replaces_a_list(home):
    def understood():
        return list(map(Grammar.load().is_complete_command, ["prithee wave", "kindly wave"]))

    (home / "language.yaml").write_text("extends: default\npolite: [prithee]\n")
    assert understood() == [True, True]
    (home / "language.yaml").write_text("polite: [prithee]\n")
    assert understood() == [True, False]


def test_a_language_file_may_have_every_key_of_the_first_release():
    keys = Path(__file__).with_name("language_keys.txt").read_text().split()
    default = config_file("language.yaml").read_text(encoding="utf-8").replace('"', "")
    assert [key for key in keys if f"\n{key}:" not in default] == []
