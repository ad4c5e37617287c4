import pytest

from tutorbot_language.matcher import Matcher


@pytest.fixture(scope="session")
def matcher():
    return Matcher.load()


@pytest.fixture(scope="session")
def grammar(matcher):
    return matcher.grammar


@pytest.fixture
def saved(tmp_path):
    def save(name, text, encoding="utf-8"):
        path = tmp_path / name
        path.write_bytes(text.encode(encoding))
        return path

    return save
