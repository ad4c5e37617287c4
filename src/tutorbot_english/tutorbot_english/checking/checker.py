"""Finds the smallest corrections. When in doubt it leaves a sentence alone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from tutorbot_english.checking import agreement, guesses, rules, spelling
from tutorbot_english.checking.proposal import Proposal
from tutorbot_english.language_model import language_model
from tutorbot_english.parsing import parse
from tutorbot_english.words import in_sentence_case, is_mostly_latin, sentence_pieces
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.yaml_files import Schema, load_yaml

MAX_CHARACTERS = 50_000
# Errors that speech cannot have, and that say nothing of grammar.
MECHANICS = frozenset({"spelling", "capitalisation", "punctuation"})

_ROUNDS = 3
# A guess is judged in full only if its first word already looks this much better.
_PROMISING, _MOST_GUESSES = 1.5, 5
# Words after an edit that are read to judge it; edits closer than the second are made in turn.
_WINDOW, _APART = 6, 3
_REMEMBERED = 4096
# Filled while checking, since a whole reading is too large to keep.
_read_lately: dict[str, list[float]] = {}
# In a long sentence that has one error, others need this many nats less.
_ERRORS_GO_TOGETHER, _SHORT_WORDS = 2.0, 12
_WORD = re.compile(r"\s*\S+")


@dataclass(frozen=True)
class Edit:
    start: int
    end: int
    replacement: str
    type: str
    explanation: str


@dataclass(frozen=True)
class Checked:
    text: str
    edits: tuple[Edit, ...]

    @property
    def corrected(self) -> str:
        return applied(self.text, self.edits)

    @property
    def grammar_edits(self) -> list[Edit]:
        return [edit for edit in self.edits if edit.type not in MECHANICS]


class _Reason(Schema):
    simple: str
    full: str


class _Reasons(Schema):
    reasons: dict[str, _Reason]


def check(text: str, *, simply: bool = False) -> Checked:
    """`simply` gives the reasons in a beginner's words."""
    if len(text) > MAX_CHARACTERS:
        raise UserError(f"the text is longer than the limit of {MAX_CHARACTERS:,} characters")
    edits = []
    for start, end, is_opening in sentence_pieces(text):
        # Line breaks and tabs inside a sentence would only confuse the models.
        for found in _as_written(re.sub(r"\s", " ", text[start:end])):
            if (found.type, found.start, is_opening) == ("capitalisation", 0, False):
                continue
            reason = _reasons()[found.type]
            explanation = reason.simple if simply else reason.full
            span = start + found.start, start + found.end
            edits.append(Edit(*span, found.replacement, found.type, explanation))
    return Checked(text, tuple(edits))


def surprise(sentences: Sequence[str]) -> float:
    """The language model's mean surprise, in nats a token."""
    nats = [nat for sentence in sentences for nat in _own_log_probabilities(sentence)]
    return -sum(nats) / max(len(nats), 1)


def _own_log_probabilities(sentence: str) -> list[float]:
    text = as_read(in_sentence_case(sentence))
    known = _read_lately.get(text)
    return known if known is not None else language_model().read(text).log_probabilities.tolist()


def applied(text: str, edits: Sequence[Edit | Proposal]) -> str:
    for edit in reversed(edits):
        text = text[: edit.start] + edit.replacement + text[edit.end :]
    return text


def as_read(text: str) -> str:
    """The text as the language model is used to seeing it."""
    text = re.sub(r" +(?=[,.?!;:)]|n't|'(s|m|re|ve|ll|d)\b)", "", text.replace("’", "'"))
    return " ".join((text[:1].upper() + text[1:]).split())


def _as_written(sentence: str) -> Sequence[Proposal]:
    found = _corrections(in_sentence_case(sentence))
    if not sentence.isupper():
        return found
    # Names cannot be told from misspelt words here.
    grammar = (each for each in found if each.type not in MECHANICS)
    return [replace(each, replacement=each.replacement.upper()) for each in grammar]


@lru_cache(_REMEMBERED)
def _corrections(sentence: str) -> tuple[Proposal, ...]:
    made: list[Proposal] = []
    if not is_mostly_latin(sentence):
        return ()
    for _ in range(_ROUNDS):
        current = applied(sentence, made)
        winners, is_more = _winners(current, any(edit.type != "capitalisation" for edit in made))
        placed = [edit for winner in winners if (edit := _in_original(winner, made))]
        made = sorted(made + placed, key=lambda edit: (edit.start, edit.end))
        if not (placed and is_more):
            break
    return tuple(made)


def _in_original(edit: Proposal, made: Sequence[Proposal]) -> Proposal | None:
    """The edit's place before the others were made. None if it would undo one of them."""
    shift = 0
    for earlier in made:
        start = earlier.start + shift
        end = start + len(earlier.replacement)
        if edit.start >= end and edit.end > start:
            shift += len(earlier.replacement) - (earlier.end - earlier.start)
        elif edit.end > start or edit.start == start:
            return None
    return replace(edit, start=edit.start - shift, end=edit.end - shift)


def _winners(sentence: str, has_error: bool) -> tuple[list[Proposal], bool]:
    """The best edits that do not bear on each other, and whether another look may find more."""
    taken: list[Proposal] = []
    judged = sorted(_judged(sentence), key=lambda entry: -entry[0])
    has_error = has_error or any(
        spare > 0 and each.type != "capitalisation" for spare, each in judged
    )
    allowance = _ERRORS_GO_TOGETHER * (has_error and len(sentence.split()) > _SHORT_WORDS)
    passed = [(spare, each) for spare, each in judged if spare > -allowance]
    for _, proposal in passed:
        if all(_words_between(sentence, proposal, other) >= _APART for other in taken):
            taken.append(proposal)
    is_crowded = any(all(edit.start != other.start for other in taken) for _, edit in passed)
    return taken, is_crowded or any(edit.type == "spelling" for edit in taken)


def _words_between(sentence: str, one: Proposal, other: Proposal) -> int:
    words = len(sentence[min(one.end, other.end) : max(one.start, other.start)].split())
    # Two edits of grammar may be two ways to mend one error, even some way apart.
    return words if MECHANICS & {one.type, other.type} else words // 2


def _judged(sentence: str) -> Iterator[tuple[float, Proposal]]:
    """Each proposal, with the nats by which it clears its margin."""
    model, parsed = language_model(), parse(sentence)
    proposals = [
        each for source in (rules, agreement, spelling) for each in source.proposals(parsed)
    ]
    reading = model.read(as_read(sentence))
    own = reading.log_probabilities
    if len(_read_lately) > _REMEMBERED:
        _read_lately.clear()
    _read_lately[as_read(sentence)] = own.tolist()
    promise = {
        guess: reading.first_gain(model.ids(as_read(_window(sentence, guess, 2)[1])))
        for guess in guesses.proposals(parsed)
    }
    best = sorted(promise, key=lambda guess: guess.margin - promise[guess])
    most = _MOST_GUESSES + len(parsed.words) // 8
    proposals += [guess for guess in best if promise[guess] > _PROMISING][:most]
    by_result: dict[str, Proposal] = {}
    # Harper's catch-all type says least.
    for proposal in sorted(proposals, key=lambda each: (each.margin, each.type == "grammar")):
        by_result.setdefault(proposal.applied_to(sentence), proposal)
    by_result.pop(sentence, None)
    if not by_result:
        return
    windows = [_window(sentence, proposal) for proposal in by_result.values()]
    after = model.log_probabilities([as_read(new) for _, new in windows])
    for proposal, (old, _), score in zip(by_result.values(), windows, after, strict=True):
        gain = score - float(own[: len(model.ids(as_read(old)))].sum())
        yield gain - proposal.margin, proposal


def _window(sentence: str, proposal: Proposal, words: int = _WINDOW) -> tuple[str, str]:
    following = "".join(_WORD.findall(sentence, proposal.end)[:words])
    old = sentence[: proposal.end] + following
    return old, proposal.applied_to(old)


@cache
def _reasons() -> dict[str, _Reason]:
    return load_yaml(rules.DATA / "reasons.yaml", _Reasons).reasons
