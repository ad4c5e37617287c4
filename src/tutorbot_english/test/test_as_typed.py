import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutorbot_english import assessment
from tutorbot_english.as_typed import assess, check
from tutorbot_english.checking.checker import MAX_CHARACTERS
from tutorbot_english.typography import tidied, typed_places
from tutorbot_runtime.errors import UserError

ESSAY = (
    "Last summer I go to Beijing with my family, and we saw the well-known Great Wall. My brother "
    "don't like climbing, so he said, \"I'm too tired.\" Why do I like travelling? It's the best "
    "way to learn! I have two sister (Amy and May), and they can speaks English."
)
WIDE = ESSAY.translate(str.maketrans(",.?!()", "，。？！（）"))
TYPED = {
    "word processor": re.sub('"(.*)"', r"“\1”", ESSAY).replace("'", "’"),
    "backward apostrophes": ESSAY.replace("'", "‘"),
    "web page": ESSAY.replace(" ", "\xa0").replace("travel", "trav\xadel\u200b"),
    "wrapped": textwrap.fill(ESSAY, 66),
    "wrapped before a capital": textwrap.fill(ESSAY, 76),
    "chinese keyboard": "\u3000\u3000" + re.sub("(?<=[，。？！]) | (?=（)", "", WIDE),
    "title": f"My Trip to Beijing\n{ESSAY}",
    "name and title": f"Name: Chan Tai Man   Class: 5A\n\nA trip with my family\n\n{ESSAY}\n",
}


@pytest.mark.parametrize("typed", TYPED.values(), ids=TYPED)
def test_an_essay_gets_the_same_corrections_and_band_however_it_was_typed(typed):
    edits = [(tidied(typed[e.start : e.end]), e.replacement) for e in check(typed).edits]
    assert edits == [
        ("go", "went"),
        ("don't", "didn't"),
        ("sister", "sisters"),
        ("speaks", "speak"),
    ]
    assert assess(typed) == assessment.assess([("", ESSAY)])


def test_lines_without_full_stops_are_sentences_and_no_heading():
    assert assess("I like cats\nHe like dogs\nWe are friends\n").accuracy.sentences == 3


def test_a_full_width_mark_in_a_number_adds_no_space():
    assert tidied("At 7：30，I paid 1，200。Mr.\nlee left") == "At 7:30, I paid 1,200. Mr. lee left"


@given(st.text('ab1 \n\t\xa0\xad，。（”"-ﬁ…', max_size=20))
def test_every_letter_is_traced_to_where_it_was_typed(typed):
    plain, places = tidied(typed), typed_places(typed)
    assert len(places) == len(plain) + 1
    assert places == sorted(places)
    traced = [at for at, letter in zip(places, plain, strict=False) if letter in "ab1"]
    assert traced == [at for at, letter in enumerate(typed) if letter in "ab1"]


@pytest.mark.parametrize("read", [check, assess])
def test_too_long_a_text_is_refused(read):
    with pytest.raises(UserError, match="limit of 50,000"):
        read("a" * (MAX_CHARACTERS + 1))
