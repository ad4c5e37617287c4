"""Looks a word up for a child: in the lesson, then the glossary, then the large dictionaries."""

import re
from collections.abc import Sequence
from functools import cache

from tutorbot_english.lexicon import is_related, lemmas, spelt_like, word_level
from tutorbot_english.spellings import spelt
from tutorbot_generator.suitability import suitability
from tutorbot_language.text import folded
from tutorbot_tutor.answers import has_part, headwords, may_be_said
from tutorbot_tutor.lesson import Level, Word
from tutorbot_tutor.questions import cedict, wordnet
from tutorbot_tutor.questions.reference import Entry, glossary, notes

# The hardest word that an explanation may use, from 1 for A1.
_HARDEST = {"beginner": 2, "intermediate": 3, "advanced": 4}
_UNLISTED = 7
_LONGEST_WORDS, _MOST_SENSES = 14, 5
_SOUNDS = [
    ("ph", "f"),
    (r"(.)\1", r"\1"),
    ("c(?=[eiy])|z", "s"),
    ("ck|c|q", "k"),
    (r"(.)\1", r"\1"),
    (r"\B[aeiouy]", ""),
]


class Dictionary:
    def __init__(self, taught: Sequence[Word], level: Level) -> None:
        self._taught, self._hardest = taught, _HARDEST[level]

    def knows(self, word: str) -> bool:
        return bool(self.is_listed(word) or word_level(word) or wordnet.senses(self.headword(word)))

    def is_listed(self, word: str) -> bool:
        """In the lesson or the glossary."""
        return bool(self._own(self.headword(word)))

    def is_fit(self, word: str) -> bool:
        """What the teacher or the glossary has listed needs no other check."""
        return self.is_listed(word) or _is_fit(word)

    def is_ambiguous(self, word: str) -> bool:
        """Whether the sense that is found for a headword may not be the one that was met."""
        return not (self._own(word) or wordnet.usual_sense(word))

    def headword(self, word: str) -> str:
        """The form under which it is explained: "go" for "went", but "boring" for itself."""
        first, space, rest = word.partition(" ")
        others = [each + space + rest for each in sorted(lemmas(first) - {first})]
        for is_listed in (self._own, wordnet.senses):
            if found := next(filter(is_listed, [word, *others]), None):
                # "Building" is a word of its own.
                sense = wordnet.usual_sense(word) if word.endswith("ing") else None
                return word if sense and sense.is_concrete else found
        return word

    def respelt(self, word: str) -> str:
        """For what is no word, one that sounds the same. "Elegant" is nearer to "elefant"."""
        if self.knows(word) or not word.isalpha():
            return word
        alike = [each for each in spelt_like(word) if _sound(each) == _sound(word)]
        return alike[0] if alike else word

    def entries(self, word: str) -> list[Entry]:
        """The senses of a headword that can be explained."""
        if own := self._own(word):
            return own
        sense = wordnet.usual_sense(word)
        if not (senses := wordnet.senses(word)):
            return []
        first = senses[0][0]
        asked = "to " * (first.part == "v") + spelt(word, "american")
        chinese = cedict.chinese_for(asked, first.is_concrete)
        definition = self._definition(word, sense) if sense else ""
        names = {"zh-Hant": chinese.traditional, "zh": chinese.simplified} if chinese else {}
        found = {"word": word, "definition": definition, **names}
        return [Entry.model_validate(found)] if chinese or definition else []

    def english(self, chinese: str) -> list[str]:
        key = folded(chinese)
        taught = [each.word for each in self._taught if key in _names(each)]
        if own := taught or _by_chinese().get(key):
            return list(dict.fromkeys(own))[:2]
        readings = cedict.headwords(chinese)
        # Out of its sentence, nobody can tell which of many senses is meant.
        if (
            len(readings) > min(2, len(chinese))
            or sum(each.senses for each in readings) > _MOST_SENSES
        ):
            return []
        found = [_plainest(each) for each in readings]
        return list(dict.fromkeys(found)) if all(found) else []

    def opposites(self, word: str) -> list[str]:
        pairs = [pair for pair in notes().opposites if word in pair]
        if listed := [other for pair in pairs for other in pair if other != word]:
            return listed[:2]
        sense = wordnet.usual_sense(word)
        found = sense.opposites(word) if sense else []
        return [each for each in found if _difficulty(each) < _UNLISTED and _is_fit(each)][:1]

    def examples(self, word: str) -> list[str]:
        if own := self._own(word):
            return [each.example for each in own if each.example]
        sense = wordnet.usual_sense(word)
        return [
            text[0].upper() + text[1:] + "." * text[-1].isalpha()
            for text in (sense.examples if sense else [])
            # Most of WordNet's examples are not whole sentences.
            if re.match("(?i)(i|you|he|she|it|we|they) ", text)
            and any(has_part(text, form) for form in text.split() if word in headwords(form))
            and self._is_plain(text, word)
        ]

    def _own(self, word: str) -> list[Entry]:
        key = spelt(word, "british")
        listed = _by_english().get(key, [])
        for each in self._taught:
            if spelt(each.word.lower(), "british") == key:
                given = each.model_dump(by_alias=True, exclude_defaults=True)
                if not (_names(each) or each.definition):
                    return listed
                # The glossary's sense may not be the teacher's: "fine" can be money that is paid.
                same = next((entry for entry in listed if _names(entry) & _names(each)), None)
                more = {"definition": same.definition, "example": same.example} if same else {}
                return [Entry.model_validate(more | given)]
        return listed

    def _definition(self, word: str, sense: wordnet.Sense) -> str:
        kinds = [f"a kind of {kind.words[0]}" for kind in sense.kinds if sense.is_concrete]
        # A synonym explains only if the learner would take it in this same sense.
        synonyms = [
            each for each in sense.words if each.isalpha() and wordnet.usual_sense(each) == sense
        ]
        for text in (sense.definition, *synonyms, *kinds):
            # "Of or relating to ..." cannot follow "means".
            is_whole = text and not re.match("(of|used|usually|any) ", text)
            is_circular = any(each == word or is_related(word, each) for each in headwords(text))
            if is_whole and not is_circular and self._is_plain(text):
                return f"to {text.removeprefix('to ')}" if sense.part == "v" else text
        return ""

    def _is_plain(self, text: str, apart_from: str = "") -> bool:
        words = [
            each for each in re.findall("[a-z']+", text.lower()) if apart_from not in lemmas(each)
        ]
        is_easy = _difficulty(" ".join(words)) <= self._hardest
        return is_easy and len(words) <= _LONGEST_WORDS and may_be_said(text)


def _is_fit(text: str) -> bool:
    # The lists come first, since they need no model.
    return suitability().banned.isdisjoint(headwords(text)) and may_be_said(text)


def _difficulty(text: str) -> int:
    return max((word_level(word) or _UNLISTED for word in text.lower().split()), default=0)


def _plainest(headword: cedict.Headword) -> str:
    """Its first meaning, or the next if that one is too rare to teach. Empty if it is unfit."""
    meanings = [re.sub("^(to be|to|an?) ", "", each) for each in headword.meanings[:2]]
    for meaning in meanings:
        if not _is_fit(meaning):
            break
        is_thing = any(sense.is_concrete for sense, _ in wordnet.senses(meaning)[:1])
        if headword.is_name or is_thing or _difficulty(meaning) <= _HARDEST["advanced"]:
            return meaning
    return ""


def _sound(word: str) -> str:
    for spelling, sound in _SOUNDS:
        word = re.sub(spelling, sound, word)
    return word


def _names(word: Word) -> set[str]:
    also = word.also if isinstance(word, Entry) else ""
    text = folded(f"{word.traditional} {word.simplified} {also}")
    # An adjective is listed with 的, and asked for without.
    return {re.sub("(?<=.)的$", "", each) for each in re.findall(r"\w+", text)} | set(text.split())


@cache
def _by_english() -> dict[str, list[Entry]]:
    found: dict[str, list[Entry]] = {}
    for entry in glossary():
        found.setdefault(spelt(entry.word.lower(), "british"), []).append(entry)
    return found


@cache
def _by_chinese() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for entry in glossary():
        for name in _names(entry):
            found.setdefault(name, []).append(entry.word)
    return found
