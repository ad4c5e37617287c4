"""Takes phrases out of a learner's sentence, worded from the robot's side."""

import re
from collections.abc import Sequence
from typing import Any

from tutorbot_english.lexicon import lemmas, word_level
from tutorbot_english.parsing import parse

_TURNED = {"i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself"}
_TURNED |= {"we": "you", "us": "you", "our": "your", "ours": "yours", "ourselves": "yourselves"}
_TURNED |= {"am": "are", "'m": "'re"}
_ROBOT = {"you", "your", "yours", "yourself"}
_LONGEST_WORDS = 4
_ROLES = ("dobj", "pobj", "nsubj", "ROOT")
# There is nothing to tell about these.
_EMPTY_NOUNS = {"lot", "thing", "time", "day", "week", "month", "year", "hour", "minute", "one"}
_EMPTY_NOUNS |= {"example", "way", "people", "home", "bed", "sleep", "tv", "fun", "kind", "bit"}
_TELLING = ("NOUN", "PROPN", "VERB", "ADJ", "NUM")
# These speak only of the question, or of how sure the answer is.
_OF_THE_TALK = {"know", "think", "guess", "suppose", "remember", "forget", "say", "tell", "depend"}
_OF_THE_TALK |= {"agree", "hope", "mind", "see", "do", "be", "have", "consider", "imagine", "doubt"}
_OF_THE_TALK |= {"sure", "true", "right", "good", "hard", "difficult", "little", "much", "fine"}
_OF_THE_TALK |= {"idea", "question", "answer", "point", "course", "extent", "way", "bit", "lot"}
_OF_THE_TALK |= {"kind", "sort", "ok", "okay", "yes", "yeah", "no", "nope", "hmm", "um", "thanks"}
_INDEFINITE = re.compile(r"^(an?|some|many|more|much|any|other|another|enough) ")


def is_telling(turn: str) -> bool:
    """Whether it gives something to ask about. "It depends" and "I am not sure" do not."""
    words = (each.lower_ for each in parse(turn).tokens if each.pos_ in _TELLING)
    return any(_OF_THE_TALK.isdisjoint({word, *lemmas(word)}) for word in words)


def subject_of(sentence: str) -> str:
    """What it is about, such as "your hamster". Empty if that is not plain."""
    nouns = [each for each in parse(sentence).tokens if each.dep_ in _ROLES]
    phrases = map(noun_phrase, sorted(nouns, key=lambda each: _ROLES.index(each.dep_)))
    return _INDEFINITE.sub("the ", next(filter(None, phrases), ""))


def noun_phrase(noun: Any) -> str:
    """The noun with the words before it. Empty if it is long, or says nothing."""
    phrase = list(noun.doc[noun.left_edge.i : noun.i + 1])
    is_noun = (noun.tag_.startswith("NN") or (noun.tag_, noun.dep_) == ("VBG", "dobj")) and (
        len(noun.doc) > 2 or word_level(noun.lower_)
    )
    is_full = is_noun and _EMPTY_NOUNS.isdisjoint(lemmas(noun.lower_))
    return turned(phrase) if is_full and len(phrase) <= _LONGEST_WORDS else ""


def definite(noun: Any) -> str:
    """ "the cake", once "a cake" or "cake" has been spoken of."""
    phrase = _INDEFINITE.sub("", noun_phrase(noun))
    is_definite = noun.pos_ == "PROPN" or re.match(r"(the|your|his|her|their|th[iaeo]\w+) ", phrase)
    return phrase if is_definite or not phrase else f"the {phrase}"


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
