import subprocess
import sys

import pytest

from tutorbot_english.lexicon import tags, word_level
from tutorbot_english.words import (
    indefinite_article,
    open_contraction,
    split_sentences,
    split_words,
)


def test_titles_and_initials_do_not_end_a_sentence():
    text = "Mr. Lee met J. Smith. “Is it late?” He left!"
    assert split_sentences(text) == ["Mr. Lee met J. Smith.", '"Is it late?"', "He left!"]


def test_curly_and_full_width_marks_read_as_plain_ones():
    assert split_words("I don’t like T-shirts！") == ["I", "don't", "like", "T-shirts", "!"]


@pytest.mark.parametrize(
    ("word", "parts"),
    [("won't", ("will", "not")), ("isn't", ("is", "not")), ("o'clock", ("o'clock",))],
)
def test_contractions_open(word, parts):
    assert open_contraction(word) == parts


@pytest.mark.parametrize(
    "phrase", ["an apple", "an hour", "a university", "an umbrella", "an MTR", "a USB", "a Monday"]
)
def test_the_article_follows_the_sound(phrase):
    article, word = phrase.split()
    assert indefinite_article(word) == article


@pytest.mark.parametrize(
    ("word", "level"),
    [("said", 1), ("don't", 1), ("o'clock", 1), ("volcano", 3), ("貓", None), ("z" * 25, None)],
)
def test_a_word_has_the_level_of_its_headword(word, level):
    assert word_level(word) == level


def test_a_regular_past_tense_is_a_participle_too():
    assert {"VBD", "VBN"} <= tags("walked")
    assert "VBN" not in tags("went")


def test_looking_up_a_word_does_not_wait_for_the_parser():
    tags("went")  # The first use ever copies the tables, which does import it.
    code = (
        "import sys; from tutorbot_english.lexicon import tags\n"
        "print(*tags('went'), 'spacy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "VBD False\n"
