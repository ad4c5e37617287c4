import pytest

from tutorbot_english.chat_model import Reply, chat_model
from tutorbot_english.checking import rewrites

ASKED = [("user", "Copy this sentence: The cat sat on the mat.")]


@pytest.mark.parametrize("draft", ["The cat sat on the mat.", "Seven blue whales sang."])
def test_a_draft_does_not_change_the_reply(draft):
    plain, drafted = (chat_model().reply(ASKED, each, 6).text for each in ("", draft))
    assert plain
    assert drafted.startswith(plain)


def test_it_says_where_and_how_surely_it_left_the_draft():
    place, lead = chat_model().reply(ASKED, "Zebras qq xylophone", 6).departures[0]
    assert place == 0
    assert lead > 5


def test_a_rewrite_is_proposed_an_edit_at_a_time_each_as_sure_as_the_model_was():
    sentence = "We see two panda at zoo."
    reply = Reply("We saw two pandas at the zoo.", ((2, 1.0), (10, 9.0), (20, 4.0)))
    found = {each.applied_to(sentence): each.margin for each in rewrites.proposals(sentence, reply)}
    assert found["We saw two panda at zoo."] == -1
    assert found["We see two pandas at zoo."] == -9
    assert found["We see two panda at the zoo."] == -4


def test_an_empty_rewrite_proposes_nothing():
    assert list(rewrites.proposals("We see two panda.", Reply(""))) == []
