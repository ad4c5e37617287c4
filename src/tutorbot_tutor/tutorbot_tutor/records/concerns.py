"""What pupils have told the robot that an adult must see. No mark or export reads it."""

import time
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from tutorbot_tutor.records.store import LATEST_TIME, Store
from tutorbot_tutor.records.tables import concerns

_ABOUT = {
    "self_harm": "may be self-harm",
    "home": "may be harm or neglect at home",
    "sexual": "may be sexual abuse or grooming",
    "bullying": "may be bullying",
    "danger": "may be present danger or illness",
    "": "said afterwards",
}
_IS_WAITING = concerns.c.acknowledged_at.is_(None)


def waiting(store: Store) -> list[dict[str, Any]]:
    """Those that nobody has acknowledged, by pupil, the longest waiting first."""
    by_learner: dict[str, list[dict[str, Any]]] = {}
    for concern in _matching(store, _IS_WAITING):
        by_learner.setdefault(concern["learner"], []).append(concern)
    pupils = [
        each.model_dump(include={"id", "name", "class_name", "number"})
        | {"concerns": by_learner[each.id]}
        for each in (store.with_ids(list(by_learner)) if by_learner else ())
    ]
    return sorted(pupils, key=lambda pupil: pupil["concerns"][0]["at"])


def of_learner(store: Store, learner_id: str) -> list[dict[str, Any]]:
    return _matching(store, concerns.c.learner == learner_id)


def is_stored(store: Store, learner_id: str, at: float, words: str) -> bool:
    is_same = (concerns.c.learner == learner_id) & (concerns.c.at == at)
    return bool(_matching(store, is_same & (concerns.c.words == words)))


def acknowledge(store: Store, ids: Sequence[int]) -> None:
    """By id, so that what a pupil has said since the teacher looked goes on waiting."""
    update = concerns.update().where(_IS_WAITING & concerns.c.id.in_(ids))
    with store.database.transaction() as connection:
        connection.execute(update.values(acknowledged_at=time.time()))


def _matching(store: Store, condition: Any) -> list[dict[str, Any]]:
    query = concerns.select().where(condition).order_by(concerns.c.at, concerns.c.id)
    with store.database.transaction() as connection:
        rows = connection.execute(query).mappings().all()
    return [
        {
            **row,
            **_readable(row),
            "about": _ABOUT.get(row["kind"], "unknown"),
            "caveat": _caveat(row),
        }
        for row in rows
    ]


def _readable(row: sa.RowMapping) -> dict[str, Any]:
    """A concern is shown however damaged its row is."""
    times = {
        name: row[name] if isinstance(row[name], float) and 0 <= row[name] < LATEST_TIME else 0.0
        for name in ("at", "acknowledged_at")
        if row[name] is not None
    }
    return times | {name: str(row[name]) for name in ("kind", "words", "asked")}


def _caveat(row: sa.RowMapping) -> str:
    caveats = ["spoken, so it may be misheard"] * row["is_spoken"]
    caveats += ["at the robot itself, so it may have been someone else"] * row["is_at_robot"]
    return "; ".join(caveats)
