"""Weighs proposed edits by logistic regression. The tagger says where a sentence is wrong, and
whether an edit helped; the small language model says how much likelier the edit makes it."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from operator import itemgetter

from tutorbot_english import lexicon
from tutorbot_english.checking.likelihood import gains
from tutorbot_english.checking.proposal import Proposal
from tutorbot_english.checking.rules import DATA
from tutorbot_english.checking.tagger import WORD, Context, Tag, tagged
from tutorbot_english.words import is_latin, open_contraction
from tutorbot_runtime.yaml_files import Schema, load_yaml

WEIGHTS = DATA / "judge.yaml"

Evidence = dict[str, float]

# An edit is tried on the tagger if its first chance is above the one, and no other is if its
# second is above the other.
_WORTH_TRYING, _CLEAR = 0.08, 0.85
_MOST_TRIED = 4
_GOOD, _SAFE, _TWO_WORDS = 0.5, 0.65, 1.5
_SURE_OF_TYPE, _UNSUSPECTED = 0.6, 0.2
_NAME = re.compile(r"(?<= )[A-Z][a-z]")
_NEGATIVES = frozenset({"not", "no", "never", "nothing", "nobody", "none", "nowhere", "without"})


class _Weights(Schema):
    first: Evidence
    second: Evidence


@dataclass(frozen=True)
class Candidate:
    edit: Proposal
    evidence: Evidence


def best(sentence: str, context: Context, found: Iterable[Candidate]) -> Proposal | None:
    """The edit to make next, with its chance of being right."""
    weights, judged = _weights(), []
    for first, each in shortlist(found, weights.first):
        evidence = each.evidence | after_trying(sentence, context, each.edit)
        edit = replace(each.edit, chance=chance(evidence, weights.second))
        # Deleting a misplaced word mends the grammar too, so a good edit that keeps it comes first.
        keeps_all = evidence["meanings_lost"] <= evidence["meanings_added"]
        # Of good edits, one that mends a whole error comes before one that mends half.
        is_whole = edit.chance > _GOOD and evidence["errors_fewer"] > _TWO_WORDS
        is_safe = keeps_all and (edit.chance > _SAFE or is_whole)
        judged.append(((is_safe, is_whole, edit.chance), edit))
        if keeps_all and min(first, edit.chance) > _CLEAR:
            break
    return max(judged, key=itemgetter(0))[1] if judged else None


def shortlist(found: Iterable[Candidate], weights: Evidence) -> list[tuple[float, Candidate]]:
    ranked = sorted(
        ((chance(each.evidence, weights), each) for each in found), key=lambda entry: -entry[0]
    )
    return [entry for entry in ranked[:_MOST_TRIED] if entry[0] > _WORTH_TRYING]


def chance(evidence: Evidence, weights: Evidence) -> float:
    return 1 / (
        1 + math.exp(-sum(weights.get(name, 0) * value for name, value in evidence.items()))
    )


def candidates(
    sentence: str, context: Context, sources: Mapping[str, Sequence[Proposal]], has_error: bool
) -> Iterator[Candidate]:
    """One for each distinct result, with the evidence of every source that proposes it."""
    by_result: dict[str, dict[str, Proposal]] = {}
    for source, proposals in sources.items():
        for each in sorted(proposals, key=lambda each: -each.margin):
            result = each.applied_to(sentence)
            loses_name = not each.replacement and _NAME.search(sentence, each.start, each.end)
            keeps_sense = _is_negative(result) == _is_negative(sentence) and not loses_name
            if result != sentence and keeps_sense and is_latin(sentence[each.start : each.end]):
                by_result.setdefault(result, {})[source] = each
    edits = [next(iter(each.values())) for each in by_result.values()]
    tags, rewritten = tagged(sentence, context).tags, sources.get("rewrite", [])
    for proposed, edit, gain in zip(by_result.values(), edits, gains(sentence, edits), strict=True):
        tag = max(_touched(tags, edit.start, edit.end), key=lambda tag: tag.wrong)
        evidence = {"always": 1.0, "wrong": _log_odds(tag.wrong), "has_error": float(has_error)}
        evidence |= {"suspect": tag.wrong, "worst": tag.wrong / max(each.wrong for each in tags)}
        evidence |= {"gain": min(max(gain, 0), 15), "loss": min(max(-gain, 0), 10)}
        evidence |= _size(sentence[edit.start : edit.end], edit.replacement)
        # The chat model swaps a right word for one that it likes better, and the tagger has a mend
        # for every word.
        is_reworded = evidence["meanings_lost"] and evidence["meanings_added"]
        is_idle = [*proposed] == ["tagger"] or ([*proposed] == ["rewrite"] and is_reworded)
        if is_idle and tag.wrong < _UNSUSPECTED:
            continue
        for source, each in proposed.items():
            evidence |= {source: 1.0, f"{source}_margin": min(max(each.margin, -6), 12)}
            # Sources that see the same error are not independent witnesses of it.
            evidence[f"{source}_if_suspect"] = tag.wrong
            evidence[f"{source}_gain_unsuspected"] = evidence["gain"] * (1 - tag.wrong)
        if "rewrite" in sources and "rewrite" not in proposed:
            is_changed = any(_meet(edit, each) for each in rewritten)
            evidence["rewritten_otherwise" if is_changed else "kept_in_rewrite"] = 1.0
        yield Candidate(replace(edit, type=_type(proposed.values(), tag)), evidence)


def after_trying(sentence: str, context: Context, edit: Proposal) -> Evidence:
    before, after = tagged(sentence, context), tagged(edit.applied_to(sentence), context)
    near = _touched(after.tags, edit.start - 2, edit.start + len(edit.replacement) + 2)
    return {
        "errors_fewer": min(max(before.errors - after.errors, -2), 2),
        "still_wrong": _log_odds(max(tag.wrong for tag in near)),
    }


def _meet(one: Proposal, other: Proposal) -> bool:
    return one.start <= other.end and other.start <= one.end


def _size(old_text: str, new_text: str) -> Evidence:
    """Whatever is shorter is likelier, and may no longer say what the learner meant."""
    old, new = WORD.findall(old_text.lower()), WORD.findall(new_text.lower())

    def meanings(words: list[str], others: list[str]) -> int:
        kept = {lemma for word in others for lemma in lexicon.lemmas(word)} | {"be", "do", "have"}
        return sum(
            bool(lexicon.tags(word))
            and kept.isdisjoint(lexicon.lemmas(word))
            and not any(lexicon.is_related(word, other) for other in others)
            for word in words
        )

    return {
        "words_fewer": max(len(old) - len(new), 0),
        "words_more": max(len(new) - len(old), 0),
        "words_changed": min(len(old), len(new), 4),
        "meanings_lost": meanings(old, new),
        "meanings_added": meanings(new, old),
    }


def _is_negative(sentence: str) -> bool:
    words = WORD.findall(sentence.lower().replace("’", "'").replace("dont", "don't"))
    return any(
        part in _NEGATIVES or part == "n't" for word in words for part in open_contraction(word)
    )


def _touched(tags: Sequence[Tag], start: int, end: int) -> list[Tag]:
    """The words in a span, or the word that follows an empty one."""
    following = [tag for tag in tags if tag.end > start] or [tags[-1]]
    return [tag for tag in following if tag.start < end] or following[:1]


def _type(proposals: Iterable[Proposal], tag: Tag) -> str:
    """A reason that is only general is better than one that does not fit."""
    known = (each.type for each in proposals if each.type not in ("", "grammar"))
    return next(known, tag.type if tag.types[tag.type] > _SURE_OF_TYPE else "grammar")


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 0.002), 0.995)
    return math.log(chance / (1 - chance))


@cache
def _weights() -> _Weights:
    return load_yaml(WEIGHTS, _Weights)
