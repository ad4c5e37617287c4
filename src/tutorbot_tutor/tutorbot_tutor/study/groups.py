"""Draws the groups, and gathers each learner's two bands."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.tables import Columns, aliases, as_label, read_tables
from tutorbot_tutor.learner import Group, Learner
from tutorbot_tutor.lesson import Level
from tutorbot_tutor.records import exports, names
from tutorbot_tutor.records.class_lists import LEVEL_NAMES
from tutorbot_tutor.records.store import Store

GROUPS: tuple[Group, Group] = ("robot", "control")
MAX_ROWS = 100_000

_TESTS = ("pre", "post")
_COLUMNS = Columns(
    [("group", *_TESTS)],
    ("level", "study level", "pre source", "post source", "class", "number", "name"),
    aliases({when: f"{when}-test" for when in _TESTS}),
)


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
    """From the rows that an export has, so that the two cannot disagree."""
    rows = (exports.result(store, each) for each in store.everyone(class_name))
    return _pairs(
        ("", {name: "" if cell is None else str(cell) for name, cell in row.items()})
        for row in rows
    )


def listed_pairs(file: Path, class_name: str | None = None) -> tuple[list[Pair], list[str]]:
    """From a table with the columns group, pre and post, and perhaps level."""
    table, *others = read_tables(file, _COLUMNS)[0]
    if others:
        raise UserError(
            f"{file} has bands on the sheets {table.sheet} and {others[0].sheet}: "
            "put the rows to compare on one sheet, and delete or hide the others"
        )

    def rows() -> Iterator[tuple[str, dict[str, str]]]:
        for count, (line, row) in enumerate(table.records):
            if count == MAX_ROWS:
                raise UserError(f"more than the limit of {MAX_ROWS:,} rows")
            if names.is_in(class_name, row["class"]):
                yield f"line {line}", row

    try:
        return _pairs(rows())
    except UserError as error:
        raise UserError(f"{file}, {error}") from error


def _pairs(rows: Iterable[tuple[str, dict[str, str]]]) -> tuple[list[Pair], list[str]]:
    """And who is left out, for want of a group or of two bands from one source."""
    pairs, left_out = [], []
    for where, row in rows:
        given = [row[name] for name in ("group", *_TESTS)]
        if all(given) and as_label(row["pre source"]) == as_label(row["post source"]):
            if (group := as_label(row["group"])) not in GROUPS:
                raise UserError(f"{where}: the group is robot or control")
            level = as_label(row["study level"] or row["level"])
            pre, post = (_band(row[when], where) for when in _TESTS)
            pairs.append(Pair(group, LEVEL_NAMES.get(level, level), pre, post))
        elif any(given):
            left_out.append(names.label(row["name"] or where, row["class"], row["number"]))
    return pairs, left_out


def _band(text: str, where: str) -> float:
    try:
        if 0 <= (band := float(as_label(text).replace(",", "."))) <= 9:
            return band
    except ValueError:
        pass
    raise UserError(f"{where}: {text[:20]!r} is not a band from 0 to 9")


def _join(group: Group, learner: Learner) -> None:
    learner.group, learner.study_level = group, _known_level(learner)


def _known_level(learner: Learner) -> Level | None:
    return learner.level if learner.is_placed else None
