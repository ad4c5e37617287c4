"""Shows a learner's or a class's progress."""

from argparse import ArgumentParser, Namespace
from datetime import datetime
from typing import Any

from tutorbot_bringup.console import add_records_options, emit, text


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--learner", metavar="NAME", help="by default everyone")
    parser.add_argument("--transcript", action="store_true", help="print the learner's turns too")
    add_records_options(parser)


def run(args: Namespace) -> None:
    from tutorbot_tutor.records import reports
    from tutorbot_tutor.records.store import Store

    store = Store(args.database)
    if args.learner is not None:
        report = reports.learner_report(
            store, store.named(text(args.learner), args.class_name), None
        )
        emit(args, report, "\n".join(_details(report, args.transcript)))
        return
    report = reports.class_report(store, args.class_name)
    for learner in report["learners"]:
        emit(args, learner, _heading(learner))
    if not args.json:
        print(_errors(report) if report["learners"] else "There are no learners yet.")


def _heading(report: dict[str, Any]) -> str:
    name = f"{report['class_name']} {report['name']}".strip()
    return (
        f"{name}: {report['level']}, {report['lessons_finished']} lessons, "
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
    for band in report["bands"]:
        day = datetime.fromtimestamp(band["at"]).date()
        lines.append(f"{day} {band['occasion']}: band {band['band']:g} ({band['source']})")
    for turn in report["transcript"] * with_transcript:
        lines += [f"  > {turn['answer'] or turn['action']}", f"  {turn['reply']}"]
    return lines
