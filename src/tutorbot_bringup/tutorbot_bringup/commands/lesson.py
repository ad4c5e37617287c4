"""A typed lesson in the terminal."""

from argparse import ArgumentParser, Namespace

from tutorbot_bringup.console import add_records_options, emit, keep_output_clean
from tutorbot_generator.levels import LEVELS


def configure(parser: ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group(required=True).add_argument
    add("--learner", metavar="NAME", help="added if new")
    add("--list", action="store_true", help="only list the lessons")
    parser.add_argument(
        "--level", choices=LEVELS, help="set the level, in place of a placement test"
    )
    parser.add_argument(
        "--lesson", default="", metavar="NAME", help="by default the learner's next"
    )
    parser.add_argument("--seed", type=int, help="the same seed gives the same tasks")
    parser.add_argument("--quick", action="store_true", help="do without the large language model")
    add_records_options(parser)


def run(args: Namespace) -> None:
    from tutorbot_bringup.terminal_seat import TerminalSeat, typed_turns
    from tutorbot_tutor.records.service import RecordsService
    from tutorbot_tutor.records.store import Store
    from tutorbot_tutor.turn import Turn
    from tutorbot_tutor.tutor import Taught, Tutor

    keep_output_clean()
    tutor = Tutor(store := Store(args.database), seed=args.seed, quick=args.quick)
    service = RecordsService(store, tutor.sentences)
    if args.list:
        for each in service.lessons()["lessons"]:
            emit(args, each, f"{each['name']:40} {each['title']}")
        return

    def show(taught: Taught) -> None:
        response, session = taught.response, taught.learner.session
        task = session.task if session else None
        record = {
            "reply": response.reply,
            "level": taught.learner.level,
            "source": response.source,
            "active": bool(task),
            "task": task and task.model_dump(include={"kind", "sentence", "choices"}),
            "feedback": response.feedback and response.feedback.model_dump(),
            "concern": response.concern,
        }
        summary = taught.learner.summary if response.assessed else None
        record["summary"] = summary and summary.model_dump()
        listed = (
            [f"  {each.shown}  {each.reason}" for each in summary.corrections] if summary else []
        )
        emit(args, record, "\n".join([f"Tutor: {response.reply}", *listed]))

    seat = TerminalSeat(tutor, args)
    seat.take(Turn("start", lesson=args.lesson), show)
    for turn in typed_turns():
        taught = seat.take(turn, show)
        if turn.action == "end" and not (taught.learner.session or taught.response.is_private):
            return
