"""Runs the whole stack until Ctrl-C."""

import sys
import time
from argparse import ArgumentParser, Namespace
from contextlib import suppress

from tutorbot_bringup.console import emit
from tutorbot_bringup.processes import has_screen
from tutorbot_bringup.session import Session, ready_stack
from tutorbot_runtime.errors import UserError

# A program that ends again this soon after a restart will not be cured by another.
_GIVE_UP_WITHIN_S = 10.0


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--no-audio", action="store_true", help="use no microphone or loudspeaker")
    parser.add_argument("--gui", action="store_true", help="open Gazebo's window")
    parser.add_argument("--port", type=int, metavar="N", help="the web page's port")
    parser.add_argument(
        "--classroom", action="store_true", help="serve the pages to the school's network too"
    )


def run(args: Namespace) -> None:
    if args.gui and not has_screen():
        raise UserError("--gui needs a screen, and DISPLAY is not set")
    parameters: dict[str, dict[str, object]] = {
        "web": {"classroom": True} if args.classroom else {}
    }
    if args.port is not None:
        if not 0 <= args.port <= 65535:
            raise UserError("--port must be from 0 to 65535")
        parameters["web"]["port"] = args.port
    if args.no_audio:
        parameters |= {"listener": {"microphone": "none"}, "speaker": {"loudspeaker": "none"}}
    with suppress(KeyboardInterrupt), ready_stack(parameters, ["--gui"] * args.gui) as session:
        url = session.client.health["web"].message
        emit(args, {"ready": url}, f"ready: {url}")
        _supervise(session)


def _supervise(session: Session) -> None:
    restarted: dict[str, float] = {}
    while True:
        session.client.spin(0.2)
        session.show_problems()
        for name in session.stack.ended():
            session.stop_robot(lost=name)
            if name in restarted and time.monotonic() - restarted[name] < _GIVE_UP_WITHIN_S:
                raise UserError(session.stack.why_ended(name))
            print(f"{session.stack.why_ended(name)}; starting it again", file=sys.stderr)
            session.stack.start(name)
            restarted[name] = time.monotonic()
