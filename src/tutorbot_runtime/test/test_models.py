from pathlib import Path

import pytest

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.models import cached_model


def test_an_interrupted_model_is_made_again_and_a_whole_one_is_not(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))

    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached_model("model", interrupted)
    folder = cached_model("model", lambda folder: (folder / "whole").touch())
    assert [file.name for file in folder.glob("[!.]*")] == ["whole"]
    assert cached_model("model", interrupted) == folder


@pytest.mark.parametrize("damaged", ["who", "wh0le"])
def test_a_model_that_was_cut_short_or_garbled_is_made_again(tmp_path, monkeypatch, damaged):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))

    def make(folder):
        (folder / "weights").write_text("whole")

    (cached_model("model", make) / "weights").write_text(damaged)
    assert (cached_model("model", make) / "weights").read_text() == "whole"


def test_a_model_that_cannot_be_made_says_why_and_takes_no_space(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))

    def fill_the_disk(folder):
        (folder / "weights").write_text("half")
        Path("/dev/full").write_text("the rest")

    def offline(folder):
        raise UserError("check the network")

    with pytest.raises(UserError, match=r"voice is missing, .*No space .*: free some space"):
        cached_model("voice", fill_the_disk)
    assert list(tmp_path.rglob("weights")) == []
    folder = cached_model("voice", lambda folder: (folder / "weights").touch())
    (folder / "weights").unlink()
    with pytest.raises(UserError, match="voice is damaged: check the network"):
        cached_model("voice", offline)
