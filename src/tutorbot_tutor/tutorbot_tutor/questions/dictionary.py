"""Looks a word up for a child: in the lesson, the written entries, then the large dictionaries."""

import re
from collections.abc import Sequence
from functools import cache
from typing import get_args

from tutorbot_english.lexicon import irregular_for, is_related, lemmas, word_level
from tutorbot_english.spellings import spelt
from tutorbot_generator.suitability import is_obscene, suitability
from tutorbot_language.text import folded
from tutorbot_tutor.answers import has_part, headwords, may_be_said
from tutorbot_tutor.lesson import Level, Word
from tutorbot_tutor.questions import cedict, spelling, wordnet
from tutorbot_tutor.questions.reference import Entry, entries, glossary, notes
from tutorbot_tutor.supply.library import ready_for
from tutorbot_tutor.supply.need import Need

# The hardest word that an explanation may use, from 1 for A1.
_HARDEST = {"beginner": 2, "intermediate": 3, "advanced": 4}
_UNLISTED, _FEW_SENSES = 7, 2
_LONGEST_WORDS, _MOST_SENSES, _SHORT_LETTERS = 14, 5, 5
# What a dictionary leaves out of a phrase: "to take something for granted".
_PADDING = re.compile(r"^((it's|it is|to|an?|the|be) )+| (some(thing|one|body)|sth|sb|it)\b")
_CHINESE_PADDING = re.compile("^(好|很|非常|一[个只本件])(?=..)|(?<=..)[的了咗嘅]$")


class Dictionary:
    def __init__(self, taught: Sequence[Word], level: Level) -> None:
        self._taught, self._level, self._hardest = taught, level, _HARDEST[level]

    def knows(self, word: str) -> bool:
        is_written = self.is_listed(word) or spelling.is_familiar(word)
        return is_written or bool(wordnet.senses(self.written(self.headword(word))))

    def is_listed(self, word: str) -> bool:
        """In the lesson, or among the written entries."""
        return bool(self._own(self.headword(word)))

    def is_fit(self, word: str) -> bool:
        """What has been listed needs no other check."""
        return self.is_listed(word) or _is_fit(word)

    def is_ambiguous(self, word: str) -> bool:
        """Whether the sense that is found for a headword may not be the one that was met."""
        return not (self._own(word) or wordnet.usual_sense(word))

    def headword(self, word: str) -> str:
        """The form under which it is explained: "go" for "went", but "boring" for itself."""
        forms = [each for phrase in (word, _PADDING.sub("", word)) for each in _bases(phrase)]
        for is_listed in (self._own, wordnet.senses):
            if found := next(filter(is_listed, forms), None):
                # "Building" is a word of its own.
                sense = wordnet.usual_sense(word) if word.endswith("ing") else None
                return word if sense and sense.is_concrete else found
        return word

    def written(self, typed: str) -> str:
        """With its capitals. Only the learner's own can tell "May" from "may"."""
        word = typed.lower()
        forms = [each.word for each in self._own(word) if each.word.lower() == word]
        if not forms and not self._own(self.headword(word)):
            forms = [each for each in (word, word.title(), word.upper()) if wordnet.senses(each)]
            # WordNet has no "he" or "who", but has "He" for helium and the "WHO".
            forms = [] if spelling.is_familiar(word) else forms
        return typed if typed in forms else min(forms, key=str.swapcase, default=word)

    def respelt(self, word: str, is_in_doubt: bool = False) -> str:
        """If the learner `is_in_doubt` of it, even a word may be a slip: "calender"."""
        is_word = spelling.is_familiar(word) or self.is_listed(word) or not word.isalpha()
        if is_word or is_obscene(word) or not suitability().banned.isdisjoint(lemmas(word)):
            return word
        if wordnet.senses(self.written(self.headword(word))):
            is_rare = _difficulty(word) > _HARDEST["advanced"]
            meant = spelling.meant_by(word) if is_in_doubt and is_rare else ""
            return meant if len(meant) == len(word) > _SHORT_LETTERS else word
        if (irregular := irregular_for(word)) and spelling.is_familiar(irregular[0].split()[-1]):
            return irregular[0]
        # A short word that a learner has met may be a new one, such as "vlog".
        is_slip = is_in_doubt or len(word) >= _SHORT_LETTERS
        return (spelling.meant_by(word) if is_slip else "") or word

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
        # A word with few senses is rare, so it is asked by those who can read its first.
        sense = sense or (first if len(senses) <= _FEW_SENSES and not first.is_marked else None)
        definition = self._definition(word, sense) if sense else ""
        if sense and not (definition or chinese) and self._level != "beginner":
            # Hard words are better than none.
            definition = self._definition(word, sense, _UNLISTED - 1)
        names = {"zh-Hant": chinese.traditional, "zh": chinese.simplified} if chinese else {}
        found = {"word": word, "definition": definition, **names}
        return [Entry.model_validate(found)] if chinese or definition else []

    def english(self, chinese: str) -> list[str]:
        key = folded(chinese)
        taught = [each.word for each in self._taught if key in _names(each)]
        bare = _CHINESE_PADDING.sub("", key)
        if own := taught or _by_chinese().get(key) or _by_chinese().get(bare):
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
        first = wordnet.senses(word)[:1]
        found = [each for sense, _ in first for each in sense.linked(word, wordnet.OPPOSITE)]
        if first and first[0][0].part in "as" and not found:
            found = [f"un{word}"] * bool(wordnet.senses(f"un{word}") or word_level(f"un{word}"))
        return [each for each in found if _difficulty(each) < _UNLISTED and self.is_fit(each)][:1]

    def root(self, word: str) -> str:
        """For a word that is not listed, a listed one that it is made from: "exploit"."""
        linked = (
            each
            for sense, _ in wordnet.senses(word)[:_FEW_SENSES]
            for link in (wordnet.RELATIVE, wordnet.ADJECTIVE)
            for each in sense.linked(word, link)
        )
        roots = (each for each in linked if len(each) < len(word) and self._own(each))
        is_harmless = suitability().banned.isdisjoint(lemmas(word)) and not is_obscene(word)
        return next(filter(_is_fit, roots), "") if is_harmless and not self.is_listed(word) else ""

    def synonyms(self, word: str) -> list[str]:
        group = next((each for each in notes().synonyms if word in each), [])
        return [each for each in group if each != word]

    def examples(self, word: str) -> list[str]:
        if own := [each.example for each in self._own(word) if each.example]:
            return own
        levels = get_args(Level)
        for level in levels[levels.index(self._level) :] + levels[: levels.index(self._level)]:
            if found := [each.text for each in ready_for(Need(level, word))]:
                return sorted(found, key=lambda text: not has_part(text, word))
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

    def _definition(self, word: str, sense: wordnet.Sense, hardest: int = 0) -> str:
        kinds = [
            f"a kind of {kind.words[0]}"
            for kind in sense.kinds
            if sense.is_concrete and kind.words[0] not in word
        ]
        # A synonym explains only if the learner would take it in this same sense.
        synonyms = [
            each for each in sense.words if each.isalpha() and wordnet.usual_sense(each) == sense
        ]
        for text in (sense.definition, *synonyms, *kinds):
            # "Of or relating to ..." cannot follow "means".
            is_whole = text and not re.match("(of|used|usually|any|that) ", text)
            is_circular = any(each == word or is_related(word, each) for each in headwords(text))
            if is_whole and not is_circular and self._is_plain(text, hardest=hardest):
                return f"to {text.removeprefix('to ')}" if sense.part == "v" else text
        return ""

    def _is_plain(self, text: str, apart_from: str = "", hardest: int = 0) -> bool:
        words = [
            each for each in re.findall("[a-z']+", text.lower()) if apart_from not in lemmas(each)
        ]
        is_easy = _difficulty(" ".join(words)) <= (hardest or self._hardest)
        return is_easy and len(words) <= _LONGEST_WORDS and may_be_said(text)


def _bases(phrase: str) -> list[str]:
    """The phrase, and then with its first or its last word uninflected."""
    first, space, rest = phrase.partition(" ")
    start, _, last = phrase.rpartition(" ")
    found = [each + space + rest for each in sorted(lemmas(first))]
    return [phrase, *found, *(f"{start} {each}" for each in sorted(lemmas(last)) if start)]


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
        # A word with one sense has no easier one to fall back on.
        hardest = _UNLISTED - 1 if headword.senses == 1 else _HARDEST["advanced"]
        is_known = meaning in _by_english() or (headword.senses == 1 and wordnet.senses(meaning))
        if headword.is_name or is_thing or is_known or _difficulty(meaning) <= hardest:
            return meaning
    return ""


def _names(word: Word) -> set[str]:
    also = word.also if isinstance(word, Entry) else ""
    text = folded(f"{word.traditional} {word.simplified} {also}")
    # An adjective is listed with 的, and asked for without.
    return {re.sub("(?<=.)的$", "", each) for each in re.findall(r"\w+", text)} | set(text.split())


@cache
def _by_english() -> dict[str, list[Entry]]:
    found: dict[str, list[Entry]] = {}
    for entry in entries():
        found.setdefault(spelt(entry.word.lower(), "british"), []).append(entry)
    return found


@cache
def _by_chinese() -> dict[str, list[str]]:
    """The dictionary explains "die" and "steal" to a child who has met them, but offers neither."""
    banned = suitability().banned
    more = [e for e in entries()[len(glossary()) :] if banned.isdisjoint(e.word.split())]
    more.sort(key=lambda each: _difficulty(each.word))
    return _indexed(more) | _indexed(glossary())


def _indexed(listed: list[Entry]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for entry in listed:
        for name in _names(entry):
            found.setdefault(name, []).append(entry.word)
    return found
