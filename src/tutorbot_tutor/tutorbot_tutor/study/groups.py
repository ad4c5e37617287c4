"""Draws the groups, and gathers each learner's two bands."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.tables import aliases, read_table
from tutorbot_tutor.learner import Group, Learner
from tutorbot_tutor.lesson import Level
from tutorbot_tutor.records.store import Band, Store

GROUPS: tuple[Group, Group] = ("robot", "control")
MAX_ROWS = 100_000


@dataclass(frozen=True)
class Pair:
    group: str
    level: str
    pre: float
    post: float


def draw_groups(store: Store, class_name: str | None, seed: int | None = None) -> int:
    """At random, balanced within each level. Gives how many had no group before."""
    rng, learners = Random(seed), store.everyone(class_name)
    within = Counter((each.group, each.study_level) for each in learners)
    overall = Counter(each.group for each in learners)
    new = [each for each in learners if not each.group]
    for learner in rng.sample(new, len(new)):
        level = _known_level(learner)
        group = min(rng.sample(GROUPS, 2), key=lambda each: (within[each, level], overall[each]))
        within[group, level] += 1
        overall[group] += 1
        store.edit(learner.id, partial(_join, group))
    return len(new)


def stored_pairs(store: Store, class_name: str | None) -> tuple[list[Pair], list[str]]:
    """And the names of those in the study who have no pair."""
    pairs, left_out = [], []
    for learner in (each for each in store.everyone(class_name) if each.group):
        if scores := _comparable(store.bands(learner.id)):
            pairs.append(Pair(learner.group, learner.study_level or "", *scores))
        else:
            left_out.append(learner.name)
    return pairs, left_out


def _comparable(bands: list[Band]) -> tuple[float, float] | None:
    """An examiner's band less an estimate would be no gain, since their scales differ."""
    for source in ("examiner", "estimate"):
        latest = {band.occasion: band.score for band in bands if band.source == source}
        if {"pre", "post"} <= latest.keys():
            return latest["pre"], latest["post"]
    return None


def listed_pairs(file: Path) -> tuple[list[Pair], list[str]]:
    """From a table with the columns group, pre and post, and perhaps level."""
    other_names = aliases(
        {when: f"{when}-test, {when}test, {when} test" for when in ("pre", "post")}
    )
    pairs: list[Pair] = []
    left_out: list[str] = []
    for line, row in read_table(file, ("group", "pre", "post"), ["level"], other_names):
        if len(pairs) + len(left_out) == MAX_ROWS:
            raise UserError(f"{file} has more than the limit of {MAX_ROWS:,} rows")
        if not (row["group"] and row["pre"] and row["post"]):
            left_out.append(f"line {line}")
        elif row["group"].lower() not in GROUPS:
            raise UserError(f"{file}, line {line}: the group is robot or control")
        else:
            pre, post = (_band(row[when], f"{file}, line {line}") for when in ("pre", "post"))
            pairs.append(Pair(row["group"].lower(), row["level"].lower(), pre, post))
    return pairs, left_out


def _band(text: str, where: str) -> float:
    try:
        if 0 <= (band := float(text.replace(",", "."))) <= 9:
            return band
    except ValueError:
        pass
    raise UserError(f"{where}: {text[:20]!r} is not a band from 0 to 9")


def _join(group: Group, learner: Learner) -> None:
    learner.group, learner.study_level = group, _known_level(learner)


def _known_level(learner: Learner) -> Level | None:
    return learner.level if learner.is_placed else None
