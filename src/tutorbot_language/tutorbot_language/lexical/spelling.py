"""What else a word may stand for: its base form, a word that sounds the same, a slip."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tutorbot_language.lexical.automaton import Automaton, Sentence, Spelling
from tutorbot_language.text import Token, has_chinese, words

INFLECTION_COST = 1.0
RESPELLING_COST = 3.0
# Words rarer than this in the spelling dictionary ("dor", "tern") are likelier to be slips.
RARE_WORD_COUNT = 300
TWO_SLIPS_FROM_LETTERS = 8

# In a pattern, these stand for any capitalised name, and for any word that does not matter.
ANY_NAME, ANY_WORD = "somebody", "某"

_ENDINGS = (("ing", ""), ("ing", "e"), ("ed", ""), ("ed", "e"), ("es", ""), ("s", ""), ("ied", "y"))


class Speller:
    """`protected` words reverse or forbid a request: nothing that resembles one is repaired.

    Repaired `numerals` are doubtful.
    `meaningful` words, such as names and prepositions, never count as just any word.
    """

    def __init__(
        self,
        known: Iterable[Automaton[Any]],
        protected: set[str],
        numerals: frozenset[str],
        meaningful: set[str],
        sounds_like: Iterable[Mapping[str, list[str]]],
        inflections: Mapping[str, list[str]],
    ) -> None:
        known = list(known)
        self._words = set().union(*(automaton.words for automaton in known))
        self._before: dict[str, set[str]] = defaultdict(set)
        self._after: dict[str, set[str]] = defaultdict(set)
        for first, second in set().union(*(automaton.pairs for automaton in known)):
            if first and not (first.isascii() or second.isascii()):
                self._after[first].add(second)
                self._before[second].add(first)
        self._english = sorted(word for word in self._words if word.isascii() and word.isalpha())
        self._protected, self._numerals, self._meaningful = protected, numerals, meaningful
        self._bases = {form: base for base, forms in inflections.items() for form in forms}
        # For each token, the phrases around it and what it then stands for.
        self._homophones: dict[str, list[tuple[int, list[str], str]]] = defaultdict(list)
        for meant, heard in ((m, h) for t in sounds_like for m, each in t.items() for h in each):
            for at, (old, new) in enumerate(zip(words(heard), words(meant), strict=False)):
                if old != new:
                    self._homophones[old].append((at, words(heard), new))

    def as_written(self, tokens: list[Token]) -> Sentence:
        spellings = [list(self._forms(token.text)) for token in tokens]
        for at, (token, each) in enumerate(zip(tokens, spellings, strict=True)):
            # After punctuation, a name is the one who is spoken to.
            if at and tokens[at - 1].pause:
                continue
            if token.is_name and token.text not in self._words:
                each.append(Spelling(ANY_NAME, RESPELLING_COST))
            elif (
                token.text.isalpha()
                and token.text not in self._protected
                and token.text not in self._meaningful
            ):
                each.append(Spelling(ANY_WORD, 2 * RESPELLING_COST))
        return Sentence(tokens, spellings)

    def repaired(self, sentence: Sentence, fixed: set[int]) -> Sentence | None:
        """The sentence with its possible slips as further spellings, if it has any.

        Tokens at the `fixed` positions are part of words that matter, and are no slips.
        """
        repairs = [list(self._repairs(sentence, at, at in fixed)) for at in range(len(sentence))]
        if not any(repairs):
            return None
        spellings = [
            old + [each._replace(is_repair=True) for each in new]
            for old, new in zip(sentence.spellings, repairs, strict=True)
        ]
        return Sentence(sentence.tokens, spellings)

    def _forms(self, word: str) -> Iterator[Spelling]:
        yield Spelling(word)
        stems = {self._bases.get(word, "")}
        for ending, replacement in _ENDINGS:
            if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 1:
                stems |= {stem + replacement, stem[:-1] if stem[-1] == stem[-2] else ""}
        for stem in sorted(stems & self._words):
            yield Spelling(stem, INFLECTION_COST, inflected=True)

    def _repairs(self, sentence: Sentence, at: int, is_fixed: bool) -> Iterator[Spelling]:
        word = sentence.tokens[at].text
        for offset, phrase, meant in self._homophones.get(word, ()):
            if (
                at >= offset
                and list(sentence.words(at - offset, at - offset + len(phrase))) == phrase
            ):
                yield Spelling(meant, RESPELLING_COST)
        if is_fixed:
            return
        if has_chinese(word):
            yield from self._same_sound(sentence, at)
        elif word.isalpha() and len(word) > 2 and word not in self._words:
            yield from self._slips(word)

    def _slips(self, word: str) -> Iterator[Spelling]:
        limit = 1 + (len(word) >= TWO_SLIPS_FROM_LETTERS)
        near = process.extract(
            word, self._english, scorer=OSA.distance, score_cutoff=limit, limit=None
        )
        nearest = [meant for meant, distance, _ in near if distance == near[0][1]]
        # A real word is what was meant: "black" is no slip for "block", nor "lock" for "look".
        if nearest and _english_counts()[word] < RARE_WORD_COUNT:
            doubtful = not self._protected.isdisjoint(nearest)
            # Swapped letters are the likeliest slip.
            for meant in sorted(nearest, key=lambda each: sorted(each) != sorted(word)):
                yield Spelling(meant, RESPELLING_COST, doubtful=doubtful or meant in self._numerals)

    def _same_sound(self, sentence: Sentence, at: int) -> Iterator[Spelling]:
        """Characters that sound the same and would make a known word with a neighbour."""
        heard = sentence.tokens[at].text
        if heard in self._protected:
            return
        for leans, table in ((-1, self._after), (1, self._before)):
            if not 0 <= at + leans < len(sentence):
                continue
            for meant in sorted(table.get(sentence.tokens[at + leans].text, set()) - {heard}):
                if _sound(meant)[0] == _sound(heard)[0]:
                    other_tone = _sound(meant) != _sound(heard)
                    yield Spelling(meant, RESPELLING_COST + other_tone, leans=leans)


def warm_up() -> None:
    """Loads the dictionaries, which otherwise wait for the first slip."""
    _english_counts()
    _sound("一")


@cache
def _english_counts() -> Any:
    from spellchecker import SpellChecker

    return SpellChecker()


@lru_cache(maxsize=20_000)
def _sound(character: str) -> tuple[str, str]:
    """A character's Mandarin syllable without and with its tone."""
    from pypinyin import Style, lazy_pinyin

    return lazy_pinyin(character)[0], lazy_pinyin(character, Style.TONE3)[0]
