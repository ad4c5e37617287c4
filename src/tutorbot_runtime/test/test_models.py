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
    assert [file.name for file in folder.iterdir()] == ["whole"]
    assert cached_model("model", interrupted) == folder
