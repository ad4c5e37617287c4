import pytest

from tutorbot_generator.model import SHIPPED, Model


@pytest.fixture(autouse=True)
def own_home(monkeypatch, tmp_path):
    """A model that the user has trained must not stand in for the shipped one."""
    monkeypatch.setenv("TUTORBOT_HOME", str(tmp_path / "home"))


@pytest.fixture(scope="session")
def beginner():
    return Model.load(SHIPPED / "beginner.zip")
