"""Says a learner's words back to them, rightly and from the robot's side."""

from collections.abc import Sequence
from typing import Any

from tutorbot_english.checking.checker import Checked
from tutorbot_english.language_model import as_read
from tutorbot_english.parsing import parse
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.answers import may_be_said
from tutorbot_tutor.corrections import feedback_on, first_to_explain
from tutorbot_tutor.marking import CERTAIN
from tutorbot_tutor.sentences import is_model
from tutorbot_tutor.turn import Response, Turn

_TURNED = {"i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself"}
_TURNED |= {"we": "you", "us": "you", "our": "your", "ours": "yours", "ourselves": "yourselves"}
_TURNED |= {"am": "are", "'m": "'re"}
_ROBOT = {"you", "your", "yours", "yourself"}
_LONGEST_WORDS, _LONGEST_PHRASE_WORDS = 16, 4
_ROLES = ("dobj", "attr", "pobj", "nsubj", "ROOT")
_EMPTY_NOUNS = {"lot", "thing", "things", "time", "times", "day", "days", "week", "year", "years"}


def take_errors(setting: Setting, turn: Turn, checked: Checked, response: Response) -> str:
    """Keeps them for the end, and gives one mended sentence to be said in passing, if any."""
    # What the recogniser doubts may be its own error.
    found = feedback_on(checked) if turn.confidence >= CERTAIN else []
    kept = [each for each in found if each.quoted != "nothing" and may_be_said(each.sentence)]
    setting.session.corrections += [
        each for each in kept if each not in setting.session.corrections
    ]
    response.feedback = first_to_explain(kept)
    said = (recast(each.sentence) for each in kept if each.quoted == "sentence")
    sentence = next(filter(None, said), "")
    return sentence and setting.phrase("recast", sentence=sentence)


def recast(sentence: str) -> str:
    """ "you went home." for "I went home." Empty unless it is a statement that turns out right."""
    tokens = list(parse(as_read(sentence)).tokens)
    while tokens and (tokens[0].pos_ in ("INTJ", "CCONJ", "PUNCT") or tokens[0].lower_ == "no"):
        tokens.pop(0)
    is_statement = any(each.dep_.startswith("nsubj") for each in tokens) and "?" not in sentence
    if not is_statement or len(sentence.split()) > _LONGEST_WORDS:
        return ""
    text = turned(tokens).rstrip(".! ")
    return f"{text}." if text and is_model(as_read(f"{text}.")) else ""


def subject_of(sentence: str) -> str:
    """What it is about, such as "your hamster". Empty if that is not plain."""
    nouns = [
        each
        for each in parse(sentence).tokens
        if each.pos_ in ("NOUN", "PROPN") and each.dep_ in _ROLES
        if each.lower_ not in _EMPTY_NOUNS
    ]
    for noun in sorted(nouns, key=lambda each: _ROLES.index(each.dep_)):
        phrase = list(noun.doc[noun.left_edge.i : noun.i + 1])
        if len(phrase) <= _LONGEST_PHRASE_WORDS and (text := turned(phrase)):
            first, _, rest = text.partition(" ")
            return f"the {rest}" if first in ("a", "an", "some") else text
    return ""


def turned(tokens: Sequence[Any]) -> str:
    """With "you" for "I". Empty if it speaks of the robot, which would then speak of itself."""
    if any(each.lower_ in _ROBOT for each in tokens):
        return ""
    words = []
    for token in tokens:
        subjects = [
            each.lower_
            for verb in (token, *[token.head] * token.dep_.startswith(("aux", "conj")))
            for each in verb.children
            if each.dep_.startswith("nsubj")
        ]
        word = token.lower_ if token is tokens[0] and token.pos_ != "PROPN" else token.text
        word = "were" if word == "was" and subjects[:1] == ["i"] else word
        words.append(
            (word if word == "US" else _TURNED.get(word.lower(), word)) + token.whitespace_
        )
    return "".join(words).strip()
