"""A typed conversation in the terminal."""

import sys
import time
from argparse import ArgumentParser, Namespace

from tutorbot_bringup.console import add_records_options, emit, keep_output_clean, text, warn
from tutorbot_generator.levels import LEVELS
from tutorbot_runtime.errors import UserError

_PREFIX = "role-play-"


def configure(parser: ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group(required=True).add_argument
    add("--learner", metavar="NAME", help="added if new")
    add("--list", action="store_true", help="only list the role-plays")
    parser.add_argument("--level", choices=LEVELS, help="set the learner's level")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--topic", default="", help="what to begin with, such as 'my weekend'")
    add("--role-play", metavar="NAME", help="act out a scene that has goals")
    parser.add_argument("--quick", action="store_true", help="use no language model")
    parser.add_argument("--seed", type=int, help="the same seed gives the same opening")
    add_records_options(parser)


def run(args: Namespace) -> None:
    from tutorbot_bringup.terminal_seat import TerminalSeat, in_conversation, typed_turns
    from tutorbot_tutor import course
    from tutorbot_tutor.lesson import FREE_TALK
    from tutorbot_tutor.records.store import Store
    from tutorbot_tutor.turn import Turn
    from tutorbot_tutor.tutor import Taught, Tutor

    keep_output_clean()
    lessons, broken = course.lessons()
    plays = {name.removeprefix(_PREFIX): name for name, each in lessons.items() if each.goals}
    if args.list:
        for short, name in plays.items():
            level, title = lessons[name].level, lessons[name].title.en
            emit(
                args,
                {"name": short, "level": level, "title": title},
                f"{short:24}{level:14}{title}",
            )
        return
    name = FREE_TALK
    if args.role_play is not None:
        short = text(args.role_play).removeprefix(_PREFIX)
        if not (name := plays.get(short, "")):
            unknown = f"no role-play is called {short[:60]!r}: choose from {', '.join(plays)}"
            raise UserError(broken.get(short) or broken.get(_PREFIX + short) or unknown)
    tutor = Tutor(Store(args.database), seed=args.seed, quick=args.quick)
    seat, is_typed = TerminalSeat(tutor, args), sys.stdin.isatty()
    # A person need not wait for the download, but a script would be over before it.
    readiness = tutor.writers.readiness
    news = readiness.wait(for_download=not is_typed) if readiness and name == FREE_TALK else ""
    warn([f"tutorbot: {news}. The LSTM answers meanwhile."] * bool(news))
    tutor.warm_up()

    def show(taught: Taught) -> None:
        response, summary = taught.response, taught.learner.summary
        is_over = summary and not (taught.learner.session or response.is_private)
        errors = summary.corrections if summary and is_over else []
        record = {
            "reply": response.reply,
            "source": response.source,
            "concern": response.concern,
            "ms": round((time.perf_counter() - started) * 1000),
            "active": bool(taught.learner.session),
            "feedback": response.feedback and response.feedback.model_dump(),
            "corrections": [each.model_dump() for each in errors],
        }
        listed = [f"  {each.shown}  {each.reason}" for each in errors]
        emit(args, record, "\n".join([f"Tutor: {response.reply}", *listed]))

    def hide(_: Taught) -> None:
        pass

    started = time.perf_counter()
    wish = f"Let's talk about {text(args.topic)}" if args.topic.strip() else ""
    learner = seat.take(Turn("start", wish, lesson=name), show).learner
    for turn in typed_turns():
        started = time.perf_counter()
        if not (learner.pause or (learner.session and learner.session.kind == "conversation")):
            # Every line gets its reply, even after a goodbye.
            seat.take(Turn("start", lesson=FREE_TALK), hide)
        learner = seat.take(in_conversation(turn), show).learner
        if readiness and is_typed and readiness.news not in ("", news):
            warn([f"tutorbot: {(news := readiness.news)}"])
        if is_typed and not (learner.session or learner.pause):
            return
    if learner.session and learner.session.kind == "conversation" and not learner.pause:
        seat.take(Turn("end"), hide if args.json else show)
