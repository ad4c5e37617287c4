"""A teacher's chores, for those who prefer a terminal to the teacher's page."""

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tutorbot_bringup.console import add_records_options, emit, text, warn
from tutorbot_generator.levels import LEVELS
from tutorbot_runtime.errors import UserError


def configure(parser: ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group(required=True).add_argument
    add("--import", dest="class_list", type=Path, metavar="FILE", help="a table with a column name")
    add("--export", type=Path, metavar="FILE", help="results, as .csv or .xlsx")
    add("--backup", type=Path, metavar="FILE", help="copy records and lessons into a new file")
    add("--restore", type=Path, metavar="FILE", help="copy a backup into empty or damaged records")
    add("--delete", metavar="NAME", help="delete a learner wholly")
    add("--forget", metavar="NAME", help="delete the facts that the robot remembers of a pupil")
    add("--merge", nargs=2, metavar=("NAME", "DUPLICATE"), help="join two records of one pupil")
    add("--acknowledge", metavar="NAME", help="say that an adult has taken up a pupil's concerns")
    add("--assign", metavar="LESSON", help="to everyone, or to the class; or pre-test or post-test")
    add("--band", nargs=3, metavar=("NAME", "pre|post", "BAND"), help="an examiner's band, or none")
    add("--words", type=Path, metavar="FILE", help="make a word list a lesson of the file's name")
    parser.add_argument("--level", choices=LEVELS, default="beginner", help="for --words")
    parser.add_argument("--replace", action="store_true", help="let --words replace your lesson")
    parser.add_argument(
        "--dry-run", action="store_true", help="only show what --import or --words would store"
    )
    add_records_options(parser)


def run(args: Namespace) -> None:
    if args.dry_run and not (args.class_list or args.words):
        raise UserError("--dry-run goes with --import or --words")
    if args.class_list:
        _import_class(args)
    elif args.words:
        _import_words(args)
    else:
        done = _restore(args) if args.restore else _do_chore(args)
        emit(args, {"done": done}, done)


def _import_class(args: Namespace) -> None:
    from tutorbot_tutor.records.imports import import_class
    from tutorbot_tutor.records.store import Store

    given = Store(args.database), args.class_list, args.class_name or ""
    plan = import_class(*given, preview=True)
    lines = [f"add {each}" for each in plan["new"]]
    lines += [f"change {each}" for each in plan["changed"]]
    lines += [f"skip {each}" for each in plan["skipped"]]
    lines += [f"keep {each}, who is not in the list" for each in plan["absent"]]
    lines += [
        f"if {each['listed']} is {each['stored']}, join them afterwards with --merge"
        for each in plan["doubts"]
        if not each["is_same"]
    ]
    if _is_agreed(args, plan, lines):
        plan = import_class(*given)
        done = f"Added {plan['added']} learners; {plan['known']} were there already."
        emit(args, plan | {"done": done}, done)


def _import_words(args: Namespace) -> None:
    from tutorbot_tutor import word_lists

    name = word_lists.free_name(args.words.stem, args.replace)
    listed = word_lists.read_words(args.words)
    lines = [
        f"add {each.word}  {'; '.join(each.chinese + each.definitions)}".strip()
        for each in listed.words
    ]
    if _is_agreed(args, asdict(listed), lines + [f"skip {each}" for each in listed.skipped]):
        word_lists.make_lesson(listed, args.words.stem, args.level, args.replace)
        done = f"Made the lesson {name}, of {len(listed.words)} words."
        emit(args, asdict(listed) | {"done": done}, done)


def _is_agreed(args: Namespace, plan: dict[str, Any], lines: list[str]) -> bool:
    """Shows what would be stored, and asks whoever is at the terminal."""
    if not args.json:
        for line in lines:
            print("".join(each if each.isprintable() else " " for each in line))
    is_asked = sys.stdin.isatty() and sys.stdout.isatty() and not args.json
    if args.dry_run or (is_asked and not _says_yes("Store this? [Y/n] ")):
        emit(args, plan | {"done": "Nothing is stored."}, "Nothing is stored.")
        return False
    return True


def _says_yes(question: str) -> bool:
    try:
        return input(question).strip().lower() in ("", "y", "yes")
    except EOFError:
        return False


def _restore(args: Namespace) -> str:
    from tutorbot_tutor import course
    from tutorbot_tutor.lesson import SPECIAL
    from tutorbot_tutor.records import backups
    from tutorbot_tutor.records.store import Store

    restored = backups.restore(args.restore, args.database)
    learners = Store(args.database).everyone()
    said = [f"Restored {len(learners)} learners."]
    if restored.lessons:
        said.append(f"{restored.lessons} lessons of your own are back.")
    if restored.differing:
        said.append(f"Kept as they are here, unlike the backup's: {', '.join(restored.differing)}.")
    if missing := {name for each in learners for name in each.assigned} - {
        *course.files(),
        *SPECIAL,
    }:
        said.append(
            f"Assigned, but not in the backup: {', '.join(sorted(missing))}. "
            "Make them again, or withdraw them on the Class page."
        )
    if restored.set_aside:
        said.append(
            f"The damaged records are now {restored.set_aside}: delete them once all is well."
        )
    return "\n".join(said)


def _do_chore(args: Namespace) -> str:
    from tutorbot_tutor.records import backups, concerns, exports
    from tutorbot_tutor.records.names import label_of
    from tutorbot_tutor.records.store import Store

    store, class_name = Store(args.database), args.class_name
    if args.export:
        exports.export(store, args.export, class_name)
        done = f"Wrote {args.export}"
    elif args.backup:
        backups.back_up(store.database, args.backup)
        done = f"Wrote {args.backup}"
    elif args.merge:
        kept, other = (store.named(text(name), class_name) for name in args.merge)
        store.merge(kept.id, other.id)
        done = f"Merged {label_of(other)} into {label_of(kept)}."
    elif args.forget:
        from tutorbot_tutor.records.service import RecordsService

        RecordsService(store).forget((learner := store.named(text(args.forget), class_name)).id)
        done = f"The robot has forgotten what {learner.name} told it."
    elif args.acknowledge:
        learner = store.named(text(args.acknowledge), class_name)
        raised = concerns.of_learner(store, learner.id)
        if not (ids := [each["id"] for each in raised if not each["acknowledged_at"]]):
            raise UserError(f"no concern of {learner.name}'s is waiting")
        concerns.acknowledge(store, ids)
        done = f"Acknowledged {learner.name}'s concerns."
    elif args.assign:
        from tutorbot_tutor.records.service import RecordsService

        learners = [each.id for each in store.everyone(class_name)]
        RecordsService(store).assign(learners, args.assign)
        done = f"Assigned {args.assign} to {len(learners)} learners."
    elif args.band:
        from tutorbot_tutor.records.service import RecordsService

        name, occasion, band = args.band
        learner = store.named(text(name), class_name)
        which = {"learner": learner.id, "occasion": occasion}
        if band == "none":
            RecordsService(store).run("remove_band", which)
        else:
            RecordsService(store).run("enter_band", which | {"band": band})
        done = (
            f"{'Removed' if band == 'none' else 'Entered'} {learner.name}'s {occasion}-test band."
        )
    else:
        store.delete((learner := store.named(text(args.delete), class_name)).id)
        done = f"Deleted {learner.name}."
    warn(store.damage())
    return done
