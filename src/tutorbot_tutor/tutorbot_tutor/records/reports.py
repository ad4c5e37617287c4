"""A learner's or a class's progress, as plain data."""

import threading
import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from difflib import get_close_matches
from typing import Any

from tutorbot_english.words import sentence_spans
from tutorbot_tutor import drafts, mastery, planning
from tutorbot_tutor.activities import activity
from tutorbot_tutor.learner import Learner, Session
from tutorbot_tutor.records import concerns
from tutorbot_tutor.records.names import folded, is_in, label_of
from tutorbot_tutor.records.store import Band, Errors, Store, errors_in, place_in_list

Report = dict[str, Any]

_PRESENT_S, _STUCK_S, _STUCK_AFTER_SETBACKS = 900, 120, 3
_SHOWN = {"id", "name", "class_name", "number", "language", "spelling", "level", "is_placed"}
_SHOWN |= {"group", "assigned", "finished", "turns", "active_at", "is_language_chosen", "stars"}


def overview(learner: Learner) -> Report:
    session = learner.session
    return learner.model_dump(include=_SHOWN) | {
        "label": label_of(learner),
        "status": _status(session, learner.active_at),
        "lesson": planning.assigned_name(session) if session else "",
        "task": session.task.say if session and session.task else "",
        "lessons_finished": planning.lessons_finished(learner),
        "words_mastered": mastery.mastered(learner.words),
        "grammar_mastered": mastery.mastered(learner.grammar),
    }


def learner_report(store: Store, learner: Learner, most_turns: int | None = 200) -> Report:
    return overview(learner) | {
        "grammar": {name: round(skill.known, 3) for name, skill in learner.grammar.items()},
        "concerns": concerns.of_learner(store, learner.id),
        "memories": [
            each.model_dump(include={"thing", "noted", "at"}) for each in learner.memories
        ],
        "words_met": list(learner.words),
        "bands": list(map(asdict, store.bands(learner.id))),
        "errors": _commonest(store.errors(learner.id)),
        "writings": drafts.writings(store, learner.id),
        "transcript": [
            asdict(turn) | {"errors": errors_in(turn.error, turn.corrected)}
            for turn in store.transcript(learner.id, most_turns)
        ],
    }


def class_report(store: Store, class_name: str | None) -> Report:
    return Register(store).report(class_name)


@dataclass(frozen=True)
class _Line:
    version: int
    place: tuple[str, ...]
    overview: Report
    session: Session | None
    errors: list[Errors]


class Register:
    """Class reports that are cheap to poll: only changed learners and new turns are read."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._lines: dict[str, _Line] = {}
        self._lock = threading.Lock()

    def report(self, class_name: str | None) -> Report:
        lines = [line for line in self._current() if is_in(class_name, line.overview["class_name"])]
        return {
            "learners": [
                line.overview | {"status": _status(line.session, line.overview["active_at"])}
                for line in sorted(lines, key=lambda line: line.place)
            ],
            "errors": _commonest(each for line in lines for each in line.errors),
        }

    def classes(self) -> list[str]:
        names = sorted((line.overview["class_name"] for line in self._current()), reverse=True)
        return sorted({folded(name): name for name in names}.values())

    def _current(self) -> list[_Line]:
        with self._lock:
            versions = self._store.versions()
            # Whoever has gone may have been merged, and so given another learner earlier turns.
            lines = dict(self._lines) if self._lines.keys() <= versions.keys() else {}
            changed = [
                key for key in versions if key not in lines or lines[key].version != versions[key]
            ]
            for learner in self._store.with_ids(changed) if changed else ():
                errors = lines[learner.id].errors if learner.id in lines else []
                last_turn = max((each.turn for each in errors), default=0)
                lines[learner.id] = _Line(
                    versions[learner.id],
                    place_in_list(learner),
                    overview(learner),
                    learner.session,
                    _summed(errors + self._store.errors(learner.id, last_turn)),
                )
            self._lines = lines
            return list(lines.values())


def pre_and_post(bands: list[Band]) -> tuple[Band | None, Band | None]:
    """The pre-test and the post-test: the latest of each, and an examiner's before any estimate.

    Two of one source come first, since only they give a gain: the scales differ.
    """
    for source in ("examiner", "estimate"):
        latest = {band.occasion: band for band in bands if band.source == source}
        if {"pre", "post"} <= latest.keys():
            return latest["pre"], latest["post"]
    ranked = sorted(bands, key=lambda band: band.source == "examiner")
    latest = {band.occasion: band for band in ranked}
    return latest.get("pre"), latest.get("post")


def _status(session: Session | None, active_at: float) -> str:
    idle_s = time.time() - active_at
    if not (session and session.task and idle_s < _PRESENT_S):
        return "away"
    is_silent = idle_s > _STUCK_S and not activity(session.task.kind).is_long
    return "stuck" if is_silent or session.setbacks >= _STUCK_AFTER_SETBACKS else "working"


def _summed(errors: Iterable[Errors]) -> list[Errors]:
    counts: Counter[str] = Counter()
    latest = {}
    for each in sorted(errors, key=lambda each: each.turn):
        counts[each.type] += each.count
        latest[each.type] = each
    return [replace(latest[name], count=count) for name, count in counts.most_common()]


def _commonest(errors: Iterable[Errors]) -> list[Report]:
    shown = ("type", "count", "corrected")
    return [
        {name: getattr(each, name) for name in shown} | {"answer": _faulty_sentence(each)}
        for each in _summed(errors)
    ]


def _faulty_sentence(errors: Errors) -> str:
    """The answer may be a whole essay, in which only the correction shows the place."""
    sentences = [errors.answer[start:end] for start, end in sentence_spans(errors.answer)]
    if not errors.corrected:
        return "" if sentences[1:] else errors.answer
    return next(iter(get_close_matches(errors.corrected, sentences, 1, 0)), errors.answer)
