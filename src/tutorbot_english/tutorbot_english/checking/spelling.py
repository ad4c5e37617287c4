"""Proposes edits of spelling and capitals, and the other edits that Harper finds."""

import re
import threading
from collections.abc import Iterator
from functools import cache, lru_cache

import harper
from rapidfuzz.distance import DamerauLevenshtein

from tutorbot_english import lexicon
from tutorbot_english.checking.proposal import SURE, Proposal, propose

# The kinds of Harper's findings that are errors and not matters of taste.
_TYPES = {
    "Agreement": "agreement",
    "BoundaryError": "spelling",
    "Capitalization": "capitalisation",
    "Eggcorn": "word_choice",
    "Grammar": "grammar",
    "Malapropism": "word_choice",
    "Miscellaneous": "grammar",
    "Nonstandard": "word_choice",
    "Repetition": "grammar",
    "Typo": "spelling",
    "Usage": "word_choice",
    "WordChoice": "word_choice",
}
_MARGIN = 5.0
_SPELLING_MARGIN, _A_LETTER, _NAME_OR_LOANWORD = -1.0, 2.0, 9.0
_SYLLABLE = (
    r"([bpmfdtnlgkhjqxrzcswy]|[zcs]h|ng|[gk]w|t[sz])?[iuy]?(aa|a|eo|eu|oe|oo|ee|e|i|o|u)[iou]?"
)
# Pinyin and romanised Cantonese, as in "xiaolongbao" and "cha chaan teng".
_ROMANISED = re.compile(
    rf"{_SYLLABLE}(ng|[nmptkrw])?|(?=.*(ao|zh|x[iu]|qi|[aeo]ng|z[io]|u[oa]|[fp]u$))({_SYLLABLE}(ng|n)?){{2,3}}"
)
_ALSO_WORDS = frozenset({"ok", "maths", "gonna", "wanna", "nt", "ca", "wo"})
_lock = threading.Lock()


def proposals(text: str) -> Iterator[Proposal]:
    if text[0].islower() and text.split()[0].islower():
        yield Proposal(0, 1, text[0].upper(), "capitalisation", SURE).smallest(text)
    for alone in re.finditer(r"(?<![\w.(-])i(?![\w)-]|\.\w)", text):
        yield Proposal(*alone.span(), "I", "capitalisation", SURE)
    for word in re.finditer(r"(?<![\w'’@./-])[A-Za-z]{2,24}(?![\w'’@/]|\.\w)", text):
        if not lexicon.tags(word[0].lower()) and (suggested := _suggestions(word[0])) is not None:
            yield from _respellings(text, word.span(), suggested)


def lint_proposals(text: str) -> Iterator[Proposal]:
    for lint in _lints(text, harper.Dialect.AMERICAN):
        span, written = (lint.span.start, lint.span.end), lint.problem_text
        if kind := _TYPES.get(lint.lint_kind):
            for suggestion in lint.suggestions[:2]:
                kept = written if suggestion.kind == harper.SuggestionKind.INSERT_AFTER else ""
                yield propose(text, span, kept + suggestion.replacement_text, kind, _MARGIN)


def _respellings(text: str, span: tuple[int, int], suggested: list[str]) -> Iterator[Proposal]:
    written = text[slice(*span)]
    if not written[1:].islower() or written.lower() in _ALSO_WORDS:
        return
    if written.islower() and written.title() in suggested and not _ROMANISED.fullmatch(written):
        yield propose(text, span, written.title(), "capitalisation", 0.0)
    # A short unknown word that opens a sentence is more often a name than a slip.
    is_name = written[0].isupper() and (span[0] > 0 or len(written) < 7)
    doubt = _NAME_OR_LOANWORD * bool(is_name or _ROMANISED.fullmatch(written.lower()))
    if regular := lexicon.irregular_for(written.lower()):
        form, tag = regular
        kind = {"N": "plural_countability", "V": "verb_form", "J": "comparative"}[tag[0]]
        yield propose(text, span, form, kind, doubt - 4)
    # Harper also suggests words so rare that no learner meant them.
    common = [word for word in suggested if all(map(lexicon.word_level, word.lower().split()))]
    for word in dict.fromkeys([*common, *lexicon.spelt_like(written.lower())]):
        letters = DamerauLevenshtein.distance(written.lower(), word.lower())
        margin = _SPELLING_MARGIN + _A_LETTER * letters + doubt
        yield propose(text, span, word, "spelling", margin)


@lru_cache(20_000)
def _suggestions(word: str) -> list[str] | None:
    """None for a word that British or American English has."""
    suggested = []
    for dialect in (harper.Dialect.AMERICAN, harper.Dialect.BRITISH):
        if not (lints := _lints(word, dialect)):
            return None
        suggested += [each.replacement_text for lint in lints for each in lint.suggestions]
    return suggested


def _lints(text: str, dialect: harper.Dialect) -> list[harper.Lint]:
    with _lock:
        return _linter(dialect).lint(text, language="plaintext", dedup=False)


@cache
def _linter(dialect: harper.Dialect) -> harper.Linter:
    linter = harper.Linter(dialect)
    # This one prints its working on standard output, and rules.yaml covers it.
    linter.set_lint_config(linter.get_lint_config() | {"LookingForwardTo": False})
    return linter
