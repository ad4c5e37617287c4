"""Mends one sentence, an edit at a time, until no proposal is good enough."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from tutorbot_english.chat_model import Reply
from tutorbot_english.checking import judge, mends, rewrites, rules, spelling
from tutorbot_english.checking.draft import Draft
from tutorbot_english.checking.likelihood import gains
from tutorbot_english.checking.proposal import MECHANICS, Proposal
from tutorbot_english.checking.tagger import Context, Tagged, tagged
from tutorbot_english.parsing import parse
from tutorbot_english.words import is_latin

# A word is vouched for only below this chance of being wrong.
_TRUSTED = 0.12

# The least chance of being right for a sentence's first edit of grammar, and for later ones.
_FIRST_EDIT, _LATER_EDIT = 0.45, 0.3
# A sentence is not vouched for if an edit was made on less than the one, or left on over the other.
_SURE_EDIT, _TEMPTING_EDIT = 0.5, 0.13
_MOST_EDITS = 12
# The tagger takes no notice of these.
_MARKS = ("capitalisation", "punctuation")

Span = tuple[int, int]


@dataclass(frozen=True)
class Mended:
    draft: Draft
    left: Tagged  # what the tagger makes of the result
    # Places in the draft where an edit was nearly made.
    nearly: tuple[Span, ...] = ()

    @property
    def is_senseless(self) -> bool:
        return self.left.is_senseless

    @property
    def doubted(self) -> list[Span]:
        """The places in the draft that cannot be vouched for."""
        suspect = [(tag.start, tag.end) for tag in self.left.tags if tag.wrong >= _TRUSTED]
        unsure = [
            (start, end) for start, end, edit in self.draft.placed() if edit.chance < _SURE_EDIT
        ]
        return [*suspect, *unsure, *self.nearly]

    @property
    def is_complete(self) -> bool:
        return is_latin(self.draft.text) and not (self.is_senseless or self.doubted)


def mended(sentence: str, context: Context, quick: bool) -> Mended:
    if quick or not is_rewritable(sentence, context):
        return _mended(sentence, context, None)
    return _mended(sentence, context, rewrites.rewritten(sentence, context))


def is_rewritable(sentence: str, context: Context) -> bool:
    """The chat model mistranslates Chinese, and makes up a meaning for nonsense.

    It reads even what the tagger finds clean, since the tagger is surest where it is blind.
    """
    return is_latin(sentence) and not tagged(sentence, context).is_senseless


def candidates(draft: Draft, context: Context, rewrite: Reply | None) -> list[judge.Candidate]:
    right = rules.accepted(parse(draft.text))
    sources = {
        source: [
            each
            for each in proposals
            if each.type not in _MARKS
            and not any(start <= each.start < end for start, end in right)
        ]
        for source, proposals in _proposals(draft.text, rewrite).items()
    }
    sources["tagger"] = list(mends.proposals(draft.text, tagged(draft.text, context).tags))
    return list(judge.candidates(draft.text, context, sources, _has_error(draft)))


@lru_cache(4096)
def _mended(sentence: str, context: Context, rewrite: Reply | None) -> Mended:
    draft = _with_marks(Draft(sentence), None)
    if (left := tagged(draft.text, context)).is_senseless:
        return Mended(draft, left)
    seen = [draft.text]
    while edit := _best_new(draft, context, rewrite, seen):
        is_good = edit.chance > (_LATER_EDIT if _has_error(draft) else _FIRST_EDIT)
        if not is_good or len(seen) > _MOST_EDITS:
            break
        seen.append(edit.applied_to(draft.text))
        # Commas are a matter of taste, unless the sentence needs mending anyway.
        draft = _with_marks(draft.edited(edit), rewrite)
    nearly = ((edit.start, edit.end),) if edit and edit.chance > _TEMPTING_EDIT else ()
    return Mended(draft, tagged(draft.text, context), nearly)


def _best_new(
    draft: Draft, context: Context, rewrite: Reply | None, seen: list[str]
) -> Proposal | None:
    found = candidates(draft, context, rewrite)
    new = (each for each in found if each.edit.applied_to(draft.text) not in seen)
    return judge.best(draft.text, context, new)


def _with_marks(draft: Draft, rewrite: Reply | None) -> Draft:
    proposed: Iterable[list[Proposal]] = _proposals(draft.text, rewrite).values()
    marks = [each for proposals in proposed for each in proposals if each.type in _MARKS]
    good = [
        each
        for each, gain in zip(marks, gains(draft.text, marks), strict=True)
        if gain > each.margin
    ]
    done_from = len(draft.text) + 1
    for edit in sorted(good, key=lambda each: -each.start):
        if edit.end < done_from:
            draft, done_from = draft.edited(edit), edit.start
    return draft


def _has_error(draft: Draft) -> bool:
    return any(edit.type not in MECHANICS for edit in draft.edits)


@lru_cache(64)
def _proposals(sentence: str, rewrite: Reply | None) -> dict[str, list[Proposal]]:
    """Of two sources that agree, the earlier names the type of error."""
    found = {
        "rule": list(rules.proposals(parse(sentence))),
        "spelling": list(spelling.proposals(sentence)),
        "harper": list(spelling.lint_proposals(sentence)),
    }
    return found | {"rewrite": list(rewrites.proposals(sentence, rewrite))} if rewrite else found
