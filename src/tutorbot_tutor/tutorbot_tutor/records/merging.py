"""Joins two records of one pupil."""

from tutorbot_tutor.learner import Learner, Skill


def merged(kept: Learner, other: Learner) -> Learner:
    """With the name and card of `kept`, and the level and group of whichever was used more."""
    more, less = (other, kept) if other.turns > kept.turns else (kept, other)
    placed = more if more.is_placed or not less.is_placed else less
    grouped = more if more.group else less
    latest, earlier = (other, kept) if other.active_at > kept.active_at else (kept, other)
    return more.model_copy(
        update={
            **kept.model_dump(include={"id", "key", "name"}),
            **placed.model_dump(include={"level", "is_placed", "belief"}),
            "class_name": kept.class_name or other.class_name,
            "number": kept.number or other.number,
            "group": grouped.group,
            "study_level": grouped.study_level
            or (placed.level if grouped.group and placed.is_placed else None),
            "assigned": _joined(kept.assigned, other.assigned),
            "finished": _joined(earlier.finished, latest.finished),
            "items_seen": _joined(earlier.items_seen, latest.items_seen),
            "memories": latest.memories or earlier.memories,
            "words": _best(more.words, less.words),
            "grammar": _best(more.grammar, less.grammar),
            "stars": dict(sorted([*kept.stars.items(), *other.stars.items()])),
            "slips": earlier.slips + latest.slips,
            "turns": kept.turns + other.turns,
            "active_at": latest.active_at,
            "session": latest.session or earlier.session,
            "summary": latest.summary,
            "pause": latest.pause or earlier.pause,
            "paused_tests": earlier.paused_tests | latest.paused_tests,
        }
    )


def _joined(first: list[str], second: list[str]) -> list[str]:
    return list(dict.fromkeys(first + second))


def _best(one: dict[str, Skill], other: dict[str, Skill]) -> dict[str, Skill]:
    better = {
        name: skill
        for name, skill in other.items()
        if name not in one or skill.known > one[name].known
    }
    return one | better
