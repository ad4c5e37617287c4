"""The command line. A subcommand's module is imported only when it runs."""

import argparse
import importlib
import os
import sys
from collections.abc import Callable
from typing import NoReturn

from tutorbot_runtime.errors import UserError, cause_and_cure

COMMANDS = {
    "demo": "start the whole stack with Gazebo, play some turns, and exit",
    "up": "run the whole stack until Ctrl-C",
    "shell": "open a shell that reaches the running stack",
    "match": "show what a sentence means",
    "confusions": "show which intents of a catalogue get confused",
    "encode": "print a sentence's vector",
    "similarity": "print the cosine similarity of two sentences",
    "transcribe": "turn recorded speech into text",
    "say": "speak, or write speech to a WAV file",
    "generate": "write sentences with the LSTM",
    "train": "train the LSTM",
    "check": "correct a learner's English",
    "assess": "estimate grammatical range and accuracy",
    "lesson": "take a typed lesson",
    "talk": "have a typed conversation, or act out a role-play",
    "report": "show a learner's or a class's progress",
    "study": "compare pre-tests with post-tests",
    "pupils": "import, export, back up and delete learners' records",
    "password": "set the teacher's password",
    "doctor": "say what is wrong on this machine, and the cure",
    "dependencies": "install the Python packages and models that a ROS 2 installation lacks",
    "bench": "run benchmarks",
    "test": "run the linters and all tests",
}
NEED_A_CHECKOUT = ("bench", "test")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see {self.prog} --help)")


def needs_a_checkout(command: str) -> UserError:
    return UserError(f"{command} runs only as ./tutorbot {command}, in a checkout")


def parse(argv: list[str]) -> argparse.Namespace:
    if argv and argv[0] in NEED_A_CHECKOUT and "TUTORBOT_SOURCE" not in os.environ:
        raise needs_a_checkout(argv[0])
    parser = _Parser(prog="tutorbot", description="A humanoid robot that tutors English.")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if argv[:1] == [name]:
            command = importlib.import_module(f"tutorbot_bringup.commands.{name}")
            subparser.add_argument("--json", action="store_true", help="one JSON object a result")
            subparser.set_defaults(run=command.run)
            command.configure(subparser)
    return parser.parse_args(argv or ["--help"])


def _run(argv: list[str]) -> int:
    args = parse(argv)
    return args.run(args) or 0


def report_errors(work: Callable[[], int]) -> int:
    """The work's exit status. What a user can put right becomes one line, not a traceback."""
    try:
        return work()
    except BrokenPipeError:
        # The reader has had enough. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except UserError as error:
        problem = str(error)
    except OSError as error:
        problem = f"{error.filename}: " * bool(error.filename) + cause_and_cure(error)
    except KeyboardInterrupt:
        return 130
    print(f"tutorbot: {' '.join(problem.splitlines())}", file=sys.stderr)
    return 2


def main() -> int:
    return report_errors(lambda: _run(sys.argv[1:]))


if __name__ == "__main__":
    sys.exit(main())
