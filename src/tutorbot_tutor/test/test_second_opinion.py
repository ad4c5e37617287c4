"""When a lesson uses the chat model."""

from unittest.mock import patch

import pytest

from tutorbot_english.checking.checker import check
from tutorbot_tutor.second_opinion import SecondOpinion

HARD = "My aunt very like go there because have many thing."


def is_asked(opinion, text):
    with patch("tutorbot_tutor.second_opinion.check", wraps=check) as spy:
        assert opinion.check(text, "", False).grammar_edits
    return not spy.call_args.kwargs.get("quick")


@pytest.fixture(scope="module")
def ready():
    opinion = SecondOpinion(is_wanted=True)
    assert not is_asked(opinion, HARD)
    opinion.model.preparing.join()
    return opinion


def test_a_hard_sentence_gets_it_unless_the_class_is_busy(ready):
    for learner in "abc":
        ready.note_turn(learner, now=0)
    assert not is_asked(ready, HARD)
    ready.note_turn("a", now=100)
    assert is_asked(ready, HARD)


def test_a_long_answer_does_without(ready):
    assert not is_asked(ready, " ".join([HARD] * 3))


@pytest.mark.parametrize(("is_wanted", "text"), [(True, "I like cats."), (False, HARD)])
def test_it_is_not_fetched_unless_it_is_wanted_and_needed(is_wanted, text):
    opinion = SecondOpinion(is_wanted)
    opinion.check(text, "", False)
    assert not opinion.model.preparing.ident


def test_a_model_that_cannot_be_fetched_is_done_without(monkeypatch):
    monkeypatch.setenv("TUTORBOT_LANGUAGE_MODEL", "nobody/nothing")
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    opinion = SecondOpinion(is_wanted=True)
    assert not is_asked(opinion, HARD)
    opinion.model.preparing.join()
    assert not is_asked(opinion, HARD)
