"""A learner's or a class's progress, as plain data."""

import time
from dataclasses import asdict
from typing import Any

from tutorbot_tutor import mastery, planning
from tutorbot_tutor.learner import Learner
from tutorbot_tutor.records.store import Band, Store

Report = dict[str, Any]

_PRESENT_S, _STUCK_S, _STUCK_AFTER_SETBACKS = 900, 120, 3
_SHOWN = {"id", "name", "class_name", "number", "language", "spelling", "level", "is_placed"}
_SHOWN |= {"group", "assigned", "finished", "turns", "active_at"}


def overview(learner: Learner) -> Report:
    session, idle_s = learner.session, time.time() - learner.active_at
    status = "away"
    if session and session.task and idle_s < _PRESENT_S:
        is_silent = idle_s > _STUCK_S and session.task.kind != "long"
        status = "stuck" if is_silent or session.setbacks >= _STUCK_AFTER_SETBACKS else "working"
    return learner.model_dump(include=_SHOWN) | {
        "status": status,
        "lesson": planning.assigned_name(session) if session else "",
        "task": session.task.say if session and session.task else "",
        "words_mastered": mastery.mastered(learner.words),
        "grammar_mastered": mastery.mastered(learner.grammar),
    }


def learner_report(store: Store, learner: Learner, most_turns: int | None = 200) -> Report:
    return overview(learner) | {
        "grammar": {name: round(skill.known, 3) for name, skill in learner.grammar.items()},
        "words_met": list(learner.words),
        "bands": list(map(asdict, store.bands(learner.id))),
        "errors": _errors(store, [learner]),
        "transcript": list(map(asdict, store.transcript(learner.id, most_turns))),
    }


def class_report(store: Store, class_name: str | None) -> Report:
    learners = store.everyone(class_name)
    return {"learners": list(map(overview, learners)), "errors": _errors(store, learners)}


def pre_and_post(bands: list[Band]) -> tuple[Band | None, Band | None]:
    """The pre-test and the post-test: the latest of each, and an examiner's before any estimate."""
    ranked = sorted(bands, key=lambda band: band.source == "examiner")
    latest = {band.occasion: band for band in ranked}
    return latest.get("pre"), latest.get("post")


def _errors(store: Store, learners: list[Learner]) -> list[Report]:
    found = store.errors([learner.id for learner in learners])
    return [dict(zip(("type", "count", "answer", "corrected"), row, strict=True)) for row in found]
