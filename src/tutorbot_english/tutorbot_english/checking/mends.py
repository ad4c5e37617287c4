"""Proposes the tagger's mends, each of which gives the words to put in place of one word.

`{}` is the word itself, and `{VBD}` its form with that tag. So "the {}" adds an article before it,
and "" deletes it.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from tutorbot_english import lexicon
from tutorbot_english.checking.proposal import Proposal, propose
from tutorbot_english.checking.tagger import Tag
from tutorbot_english.meaning import embed

SAME = "{}"
# The word belongs elsewhere among its wrong neighbours; no mend in the tagger's list fits.
MOVE, UNKNOWN = "{move}", "{unknown}"
RELATED, POSSESSIVE = "{related}", "{'s}"
FORMS = ("VBD", "VBZ", "VBG", "VBN", "VB", "NNS", "NN", "JJR", "JJS", "JJ")

_LEAST_CHANCE = 0.015
# The least cosine between words of one family.
_AKIN = 0.35


def proposals(sentence: str, tags: Sequence[Tag]) -> Iterator[Proposal]:
    for tag in tags:
        chances: dict[str, float] = defaultdict(float)
        for mend, chance in tag.mends.items():
            word = sentence[tag.start : tag.end]
            if mend == RELATED and tag.wrong * chance > _LEAST_CHANCE:
                for other in _family(word.lower()):
                    chances[other] += chance / 2
            elif (words := _filled(mend, word, tag is tags[0])) is not None:
                chances[words] += chance
        for words, chance in chances.items():
            if tag.wrong * chance > _LEAST_CHANCE:
                yield propose(sentence, (tag.start, tag.end), words, "", -math.log(chance))
    for is_moved, run in groupby(tags, lambda tag: _misplaced(tag) > _LEAST_CHANCE):
        if is_moved:
            yield from _rotations(sentence, list(run))


def _family(word: str) -> list[str]:
    """Spelling alone would take "cursed" for a form of "curriculum"."""
    return [each for each in lexicon.related(word) if embed(word) @ embed(each) > _AKIN]


def _misplaced(tag: Tag) -> float:
    return tag.wrong * tag.mends.get(MOVE, 0.0) * (tag.end > tag.start)


def _rotations(sentence: str, run: list[Tag]) -> Iterator[Proposal]:
    """A phrase is put right by taking some words from its front to its back."""
    likely = [at for at, tag in enumerate(run) if 2 * _misplaced(tag) > max(map(_misplaced, run))]
    for tags in {len(each): each for each in (run, run[likely[0] : likely[-1] + 1])}.values():
        start, end = tags[0].start, tags[-1].end
        chance = sum(tag.mends[MOVE] for tag in tags) / len(tags)
        for cut in tags[1:]:
            front = _inside(sentence[start : cut.start].strip(), is_first=start == 0)
            words = f"{sentence[cut.start : end]} {front}"
            yield propose(sentence, (start, end), words, "", -math.log(chance / 2))


def _inside(words: str, is_first: bool) -> str:
    """Without the capital that only a sentence's start gave them. A name is in no word list."""
    first = words.split()[0].lower()
    is_common = is_first and first.split("'")[0] != "i" and lexicon.word_level(first)
    return words[0].lower() + words[1:] if is_common else words


def _filled(mend: str, word: str, is_first: bool) -> str | None:
    """None if the word has no such form."""
    word = word if mend.startswith("{") or not word else _inside(word, is_first)
    parts = [_form(word, part[1:-1]) if part[0] == "{" else part for part in mend.split()]
    return None if None in parts else " ".join(filter(None, parts))


def _form(word: str, tag: str) -> str | None:
    if tag in ("", "'s"):
        return word + tag
    return lexicon.inflected(word.lower(), tag) if tag in FORMS else None
