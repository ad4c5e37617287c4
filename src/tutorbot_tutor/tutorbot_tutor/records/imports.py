"""Works out what a class list would add and change, and then stores it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from tutorbot_tutor import levels
from tutorbot_tutor.learner import Learner
from tutorbot_tutor.records.class_lists import read_class
from tutorbot_tutor.records.names import folded, is_alike, is_same, label_of, parts, plain_number
from tutorbot_tutor.records.store import Store


@dataclass
class _Line:
    listed: Learner
    stored: Learner | None = None
    is_doubtful: bool = False  # `stored` may be somebody else
    is_same: bool = True


def import_class(
    store: Store,
    file: Path,
    class_name: str = "",
    *,
    preview: bool = False,
    same: Collection[str] | None = None,
) -> dict[str, Any]:
    """What it did, or for a `preview` would do.

    `same` has the ids of the doubtful pupils who are the list's own. By default they are those
    whose name seems to have been corrected.
    """
    listed, skipped = read_class(file, class_name)
    lines, absent = _matched(listed, store.everyone())
    for line in (each for each in lines if each.stored and each.is_doubtful):
        line.is_same = (
            line.is_same if same is None else bool(line.stored and line.stored.id in same)
        )
    new = [each.listed for each in lines if not (each.stored and each.is_same)]
    changes, doubts = {}, []
    for line in lines:
        if line.stored and line.is_doubtful:
            doubt = {"id": line.stored.id, "is_same": line.is_same}
            doubts.append(
                doubt | {"stored": label_of(line.stored), "listed": label_of(line.listed)}
            )
        if line.stored and line.is_same:
            _update(line.listed, after := line.stored.model_copy())
            if after != line.stored:
                level = f", {after.level}" * (after.is_placed != line.stored.is_placed)
                changes[after.id] = (
                    line.listed,
                    f"{label_of(line.stored)} → {label_of(after)}{level}",
                )
    if not preview:
        for learner_id, (row, _) in changes.items():
            store.edit(learner_id, partial(_update, row))
        store.add(new)
    return {
        "added": len(new),
        "known": len(lines) - len(new),
        "new": list(map(label_of, new)),
        "changed": [text for _, text in changes.values()],
        "doubts": doubts,
        "skipped": skipped,
        "absent": list(map(label_of, absent)),
    }


def _matched(listed: list[Learner], stored: list[Learner]) -> tuple[list[_Line], list[Learner]]:
    """Each listed pupil with their record; and the others of the list's classes."""
    lines, free = list(map(_Line, listed)), {each.id: each for each in stored}
    by_name, by_class = defaultdict(list), defaultdict(list)
    for each in stored:
        by_class[folded(each.class_name)].append(each)
        for part in filter(None, parts(each.name)) if any(parts(each.name)) else [""]:
            by_name[part].append(each)

    def classmates(row: Learner) -> list[Learner]:
        return [each for each in by_class[folded(row.class_name)] if each.id in free]

    def namesakes(row: Learner) -> list[Learner]:
        found = {each.id: each for part in parts(row.name) for each in by_name[part]}
        return [each for each in found.values() if each.id in free and is_same(each.name, row.name)]

    def namesakes_in_class(row: Learner) -> list[Learner]:
        return [
            each for each in namesakes(row) if folded(each.class_name) == folded(row.class_name)
        ]

    def numbered(row: Learner, among: list[Learner]) -> list[Learner]:
        return [each for each in among if plain_number(each) == plain_number(row)]

    def corrected(row: Learner) -> list[Learner]:
        # A short list of newcomers says nothing about who else is in the class.
        size = len(by_class[folded(row.class_name)])
        if known[folded(row.class_name)] < max(size // 2, not row.number):
            return []
        return [
            each
            for each in classmates(row)
            if (plain_number(each) == plain_number(row) or not (each.number and row.number))
            and is_alike(each.name, row.name)
        ]

    def match(find: Callable[[Learner], list[Learner]], **marks: bool) -> None:
        """Only where a row and a record fit each other and no one else."""
        found = {at: find(line.listed) for at, line in enumerate(lines) if not line.stored}
        claims = Counter(each.id for records in found.values() for each in records)
        for at, records in found.items():
            if len(records) == 1 and claims[records[0].id] == 1:
                lines[at] = _Line(lines[at].listed, free.pop(records[0].id), **marks)

    match(namesakes_in_class)
    match(lambda row: numbered(row, namesakes_in_class(row)))
    for line in lines:
        # Nothing says which of several namesakes has which new number, so they keep their own.
        if not line.stored and (records := namesakes_in_class(line.listed)):
            line.listed = line.stored = free.pop(records[0].id)

    def unclassed(row: Learner) -> list[Learner]:
        return [each for each in namesakes(row) if not (each.class_name and row.class_name)]

    match(lambda row: numbered(row, unclassed(row)))
    match(unclassed)
    known = Counter(folded(line.listed.class_name) for line in lines if line.stored)
    match(corrected, is_doubtful=True)
    match(namesakes, is_doubtful=True, is_same=False)
    match(
        lambda row: numbered(row, classmates(row)) if row.number else [],
        is_doubtful=True,
        is_same=False,
    )
    classes = {folded(each.class_name) for each in listed} - {""}
    return lines, [each for each in free.values() if folded(each.class_name) in classes]


def _update(listed: Learner, learner: Learner) -> None:
    """What the list lacks stays: a second name, a number, or a level that has been found."""
    is_fuller = sum(map(bool, parts(listed.name))) >= sum(map(bool, parts(learner.name)))
    if is_fuller or not is_same(listed.name, learner.name):
        learner.name = listed.name
    if listed.class_name and folded(listed.class_name) != folded(learner.class_name):
        learner.class_name = listed.class_name
    if listed.number and plain_number(listed) != plain_number(learner):
        learner.number = listed.number
    if listed.is_placed and not learner.is_placed:
        levels.set_level(learner, listed.level)
