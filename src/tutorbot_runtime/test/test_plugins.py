import json
from uuid import uuid4

import pytest

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.plugins import Plugins


@pytest.fixture
def parts(tmp_path, monkeypatch):
    """The plug-ins of packages that each declare these entry points."""

    def install(*packages):
        group = f"parts.{uuid4().hex}"
        for number, lines in enumerate(packages):
            (folder := tmp_path / f"package{number}-1.dist-info").mkdir()
            (folder / "METADATA").write_text(f"Name: package{number}\nVersion: 1\n")
            (folder / "entry_points.txt").write_text(f"[{group}]\n{lines}")
        monkeypatch.syspath_prepend(tmp_path)
        return Plugins(group, "part")

    return install


def test_a_broken_plugin_is_named_and_spoils_no_other(parts):
    found = parts("good = json:loads", "bad = no_such_module:Part")
    assert found.names == ["bad", "good"]
    assert found.load("good") is json.loads
    with pytest.raises(UserError, match=r"part 'bad' cannot be loaded.*no_such_module"):
        found.load("bad")


def test_an_unknown_name_gets_the_choices(parts):
    with pytest.raises(UserError, match="no part is called 'c': choose from a, b"):
        parts("b = json:loads\na = json:dumps").load("c")


def test_two_packages_cannot_silently_take_one_name(parts):
    with pytest.raises(UserError, match="both json:dumps and json:loads"):
        parts("a = json:loads", "a = json:dumps").load("a")
