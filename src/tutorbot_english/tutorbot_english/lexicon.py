"""What the dictionaries say of a lower-case word: its lemmas, its forms and its CEFR level."""

from functools import cache, lru_cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA, Prefix

from tutorbot_english.word_forms import all_headwords, forms_of, headwords_of
from tutorbot_english.words import open_contraction

CEFR_LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")

_PARTS_OF_SPEECH = {"NN": "NOUN", "VB": "VERB", "JJ": "ADJ"}
_TAG_STEMS = {"NOUN": "NN", "VERB": "VB", "AUX": "VB", "ADJ": "JJ", "ADV": "RB"}
_REGULAR_ENDINGS = [("ed", "VBD"), ("es", "NNS"), ("s", "NNS"), ("est", "JJS"), ("er", "JJR")]
_CACHED_WORDS = 200_000
_RELATED = 6
# cefrpy reads past the end of its table when asked for a word as long as its longest.
_LONGEST_WORD = 20


@lru_cache(_CACHED_WORDS)
def lemmas(word: str) -> frozenset[str]:
    """The word itself, and every headword of which it may be a form."""
    return frozenset({word}).union(*headwords_of(word).values())


@lru_cache(_CACHED_WORDS)
def tags(word: str) -> frozenset[str]:
    """The Penn Treebank tags that a noun, verb, adjective or adverb can have. Others have none."""
    found = set()
    for part_of_speech, headwords in headwords_of(word).items():
        for headword in headwords:
            forms = forms_of(headword)
            if "VBD" in forms:
                # A regular verb's participle is not listed apart from its past tense.
                forms.setdefault("VBN", forms["VBD"])
            # A noun that can be uncountable is listed as a second plural of itself.
            forms["NNS"] = forms.get("NNS", [])[:1]
            own = (tag for tag in forms if tag[:2] == _TAG_STEMS[part_of_speech])
            found |= {tag for tag in own if word in forms[tag]}
    return frozenset(found)


def inflections(headword: str) -> frozenset[str]:
    return frozenset({headword}).union(*forms_of(headword).values())


@lru_cache(_CACHED_WORDS)
def inflected(word: str, tag: str) -> str | None:
    """The form of the word that has the tag: "went" for "goes" and VBD."""
    headwords = headwords_of(word).get(_PARTS_OF_SPEECH[tag[:2]])
    if not headwords:
        return None
    forms = forms_of(headwords[0])
    spellings = forms.get(tag) or (forms.get("VBD") if tag == "VBN" else None)
    return spellings[0] if spellings else None


def irregular_for(word: str) -> tuple[str, str] | None:
    """For a word such as "childs" or "goed", the right form and its tag."""
    for ending, tag in _REGULAR_ENDINGS:
        stem = word.removesuffix(ending)
        for headword in (stem, stem + "e", stem[:-1] if stem[-1:] == stem[-2:-1] else ""):
            if stem != word and headword and tags(headword) and (form := inflected(headword, tag)):
                return form, tag
            if stem != word and tag.startswith("JJ") and "JJ" in tags(headword):
                return f"{'more' if tag == 'JJR' else 'most'} {headword}", tag
    return None


def spelt_like(word: str) -> list[str]:
    """The commoner words that are nearest in spelling, and any pair run together."""
    near = process.extract(word, _common_words(), scorer=OSA.distance, score_cutoff=3, limit=60)
    near.sort(key=lambda hit: hit[1] + 0.2 * (word_level(hit[0]) or 6) + (hit[0][0] != word[0]))
    halves = [(word[:cut], word[cut:]) for cut in range(1, len(word) - 1)]
    pairs = [" ".join(two) for two in halves if all(word_level(half) == 1 for half in two)]
    likely = near[:3] + [hit for hit in near[3:8] if hit[1] == 1]
    return [hit[0] for hit in likely] + pairs[:1]


def is_related(word: str, other: str) -> bool:
    """Whether they look like words of one family, as "angry" and "anger" do."""
    stem = Prefix.similarity(word, other)
    return word != other and stem >= max(3, min(len(word), len(other)) - 3)


@lru_cache(_CACHED_WORDS)
def related(word: str) -> list[str]:
    """The likeliest headwords of its family."""

    def remoteness(other: str) -> float:
        return (word_level(other) or 6) + len(other) / 2 - Prefix.similarity(word, other)

    alike = (each for each in all_headwords() if each.startswith(word[:3]) and each.isalpha())
    return sorted((each for each in alike if is_related(word, each)), key=remoteness)[:_RELATED]


@cache
def _common_words() -> list[str]:
    return [word for word in _levels().yield_words() if len(word) > 1 and word.isalpha()]


@lru_cache(_CACHED_WORDS)
def word_level(word: str) -> int | None:
    """1 for A1 up to 6 for C2, by the word's easiest use; None for a word that is not listed."""
    stem = open_contraction(word)[0].removeprefix("o'")
    parts = [_listed_level(part) for part in stem.split("-")]
    return None if None in parts else max(filter(None, parts))


def _listed_level(word: str) -> int | None:
    if len(word) > _LONGEST_WORD:
        return None
    levels = [
        level
        for lemma in lemmas(word)
        for level in _levels().get_pos_level_dict_for_word(lemma, True, True).values()
    ]
    return round(min(levels)) if levels else None


@cache
def _levels() -> Any:
    # Importing it reads and validates its whole table.
    from cefrpy import CEFRAnalyzer

    return CEFRAnalyzer()
