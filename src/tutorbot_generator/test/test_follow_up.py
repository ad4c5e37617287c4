"""The LSTM that asks about a turn."""

import sys

import pytest

from tutorbot_generator.follow_up.passage import Passage, tokens_of
from tutorbot_generator.follow_up.questions import questions_about
from tutorbot_generator.follow_up.search import Search
from tutorbot_generator.follow_up.training import Job, Pair, train, vocabulary_of


@pytest.mark.parametrize(
    ("turn", "asked", "copied"),
    [
        ("I like quokkas.", "", "quokkas"),
        ("Last year I went to Ulaanbaatar.", "What food do you like?", "Ulaanbaatar"),
        ("My ferret is sleepy.", "", "your ferret"),
        ("I am worried about soil erosion.", "", "soil erosion"),
        ("Yes.", "Do you play badminton?", "badminton"),
    ],
)
def test_a_question_has_the_learners_words_though_the_network_never_met_them(turn, asked, copied):
    assert copied in questions_about(turn, asked)[0].text


def test_it_finds_what_a_pronoun_stands_for_in_the_turn_before():
    drafts = questions_about("He is very fluffy.", "What did you do today?", "I have an alpaca.")
    assert any("alpaca" in each.text for each in drafts[:3])


@pytest.mark.parametrize("turn", ["", " ", "Yes.", "?!", "\ud83d", "我喜歡貓"])
def test_a_turn_about_nothing_gets_no_question(turn):
    assert not any(each.text.isascii() for each in questions_about(turn))


def test_only_the_end_of_a_long_turn_is_read():
    assert "kites" in questions_about("It was fun and " * 100 + "I like kites.")[0].text


@pytest.mark.skipif(sys.version_info >= (3, 14), reason="it has no TensorFlow")
def test_what_tensorflow_learns_numpy_writes(tmp_path):
    def pair(thing):
        question = tokens_of(f"Where is your {thing}?")
        return Pair([Passage.of("")], Passage.of(f"I lost my {thing}."), [question])

    pairs = list(map(pair, ["pen", "hat", "bag", "key", "map", "cup", "dog", "book"]))
    train(Job(pairs, pairs[:1], vocabulary_of(pairs), out := tmp_path / "own.npz", epochs=80))
    drafts = Search(out).drafts(Passage.of(""), Passage.of("I lost my violin."))
    assert max(drafts, key=lambda each: each.log_probability).text == "Where is your violin?"
