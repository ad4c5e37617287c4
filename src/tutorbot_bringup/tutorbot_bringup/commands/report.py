"""Shows a learner's or a class's progress."""

from argparse import ArgumentParser, Namespace
from datetime import datetime
from typing import Any

from tutorbot_bringup.console import add_records_options, emit, text, warn


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--learner", metavar="NAME", help="by default everyone")
    parser.add_argument("--transcript", action="store_true", help="print the learner's turns too")
    add_records_options(parser)


def run(args: Namespace) -> None:
    from tutorbot_tutor.records import concerns, reports
    from tutorbot_tutor.records.store import Store

    store = Store(args.database)
    waiting = {pupil["id"]: pupil for pupil in concerns.waiting(store)}
    if args.learner is not None:
        report = reports.learner_report(
            store, store.named(text(args.learner), args.class_name), None
        )
        lines = _concerns(waiting, [report]) + _details(report, args.transcript)
        emit(args, report, "\n".join(lines))
        warn(store.damage())
        return
    report = reports.class_report(store, args.class_name)
    if waiting and not args.json:
        print("\n".join(_concerns(waiting, report["learners"])))
    for learner in report["learners"]:
        raised = waiting[learner["id"]]["concerns"] if learner["id"] in waiting else []
        emit(args, learner | {"concerns": raised}, _heading(learner))
    if not args.json:
        print(_errors(report) if report["learners"] else "There are no learners yet.")
    warn(store.damage())


def _concerns(waiting: dict[str, dict[str, Any]], learners: list[dict[str, Any]]) -> list[str]:
    """A report on one pupil or class may be shown to others, so it names nobody else."""
    shown = {learner["id"] for learner in learners}
    lines = []
    for pupil in (each for each in waiting.values() if each["id"] in shown):
        lines.append(f"CONCERN: {_name(pupil)} may need help")
        for concern in pupil["concerns"]:
            about = "; ".join(filter(None, [concern["about"], concern["caveat"]]))
            # Nothing that a pupil typed may act on the teacher's terminal.
            words = "".join(each if each.isprintable() else " " for each in concern["words"])
            lines.append(
                f"  {datetime.fromtimestamp(concern['at']):%d %b %H:%M} ({about}): {words}"
            )
        lines.append(
            f"  Once an adult has taken it up: tutorbot pupils --acknowledge {pupil['id']}"
        )
    if waiting.keys() - shown:
        lines.append("CONCERN: another pupil may need help. Run `tutorbot report` for everyone.")
    return [*lines, ""] if lines else []


def _name(report: dict[str, Any]) -> str:
    return " ".join(filter(None, (report[part] for part in ("class_name", "number", "name"))))


def _heading(report: dict[str, Any]) -> str:
    level = report["level"] if report["is_placed"] else "not placed"
    return (
        f"{_name(report)}: {level}, {report['lessons_finished']} lessons, "
        f"{report['turns']} turns; mastered {len(report['words_mastered'])} words and "
        f"{len(report['grammar_mastered'])} grammar points"
    )


def _errors(report: dict[str, Any]) -> str:
    errors = (f"{each['type'].replace('_', ' ')} ×{each['count']}" for each in report["errors"][:5])
    return f"commonest errors: {', '.join(errors) or 'none'}"


def _details(report: dict[str, Any], with_transcript: bool) -> list[str]:
    grammar = (f"{name.replace('_', ' ')} {known:.0%}" for name, known in report["grammar"].items())
    lines = [
        _heading(report),
        f"words mastered: {', '.join(report['words_mastered']) or 'none yet'}",
        f"grammar known: {', '.join(grammar) or 'nothing practised yet'}",
        _errors(report),
    ]
    if report["memories"]:
        lines.append(
            f"the robot remembers: {'; '.join(each['noted'] for each in report['memories'])}"
        )
    for band in report["bands"]:
        day = datetime.fromtimestamp(band["at"]).date()
        lines.append(f"{day} {band['occasion']}: band {band['band']:g} ({band['source']})")
    for turn in report["transcript"] * with_transcript:
        lines += [f"  > {turn['answer'] or turn['action']}", f"  {turn['reply']}"]
    return lines
