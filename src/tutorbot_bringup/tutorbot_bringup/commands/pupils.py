"""A teacher's chores, for those who prefer a terminal to the teacher's page."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tutorbot_bringup.console import add_records_options, emit, text
from tutorbot_generator.levels import LEVELS
from tutorbot_runtime.errors import UserError


def configure(parser: ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group(required=True).add_argument
    add("--import", dest="class_list", type=Path, metavar="FILE", help="a table with a column name")
    add("--export", type=Path, metavar="FILE", help="results, as .csv or .xlsx")
    add("--backup", type=Path, metavar="FILE", help="copy all records into a new file")
    add("--restore", type=Path, metavar="FILE", help="copy a backup into an empty database")
    add("--delete", metavar="NAME", help="delete a learner wholly")
    add("--acknowledge", metavar="NAME", help="say that an adult has taken up a pupil's concerns")
    add("--assign", metavar="LESSON", help="to everyone, or to the class; or pre-test or post-test")
    add("--band", nargs=3, metavar=("NAME", "pre|post", "BAND"), help="enter an examiner's band")
    add("--words", type=Path, metavar="FILE", help="make a word list a lesson of the file's name")
    parser.add_argument("--level", choices=LEVELS, default="beginner", help="for --words")
    add_records_options(parser)


def run(args: Namespace) -> None:
    from tutorbot_tutor import word_lists
    from tutorbot_tutor.records import backups, class_lists, concerns, exports
    from tutorbot_tutor.records.store import Store

    store, class_name = Store(args.database), args.class_name
    if args.class_list:
        added, known = class_lists.import_class(store, args.class_list, class_name or "")
        done = f"Added {added} learners; {known} were there already."
    elif args.export:
        exports.export(store, args.export, class_name)
        done = f"Wrote {args.export}"
    elif args.backup:
        backups.back_up(store.database, args.backup)
        done = f"Wrote {args.backup}"
    elif args.restore:
        backups.restore(args.restore, store.database)
        done = f"Restored {len(store.everyone())} learners."
    elif args.words:
        count = word_lists.make_lesson(args.words, args.words.stem, args.level)
        done = f"Made the lesson {args.words.stem}, of {count} words."
    elif args.acknowledge:
        learner = store.named(text(args.acknowledge), class_name)
        raised = concerns.of_learner(store, learner.id)
        if not (ids := [each["id"] for each in raised if not each["acknowledged_at"]]):
            raise UserError(f"no concern of {learner.name}'s is waiting")
        concerns.acknowledge(store, ids)
        done = f"Acknowledged {learner.name}'s concerns."
    elif args.assign:
        from tutorbot_tutor.office import Office

        learners = [each.id for each in store.everyone(class_name)]
        Office(store).assign(learners, args.assign)
        done = f"Assigned {args.assign} to {len(learners)} learners."
    elif args.band:
        from tutorbot_tutor.office import Office

        name, occasion, band = args.band
        learner = store.named(text(name), class_name)
        Office(store).run("enter_band", {"learner": learner.id, "occasion": occasion, "band": band})
        done = f"Entered {learner.name}'s {occasion}-test band."
    else:
        store.delete((learner := store.named(text(args.delete), class_name)).id)
        done = f"Deleted {learner.name}."
    emit(args, {"done": done}, done)
