import pytest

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


def test_a_model_that_was_cut_short_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))

    def make(folder):
        (folder / "weights").write_text("whole")

    (cached_model("model", make) / "weights").write_text("who")
    assert (cached_model("model", make) / "weights").read_text() == "whole"
