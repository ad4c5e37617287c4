"""A learner who types in the terminal, for `lesson` and `talk`."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from dataclasses import replace

from tutorbot_bringup.console import text, texts
from tutorbot_dialogue.conversation import lesson_controls
from tutorbot_language.matcher import Matcher
from tutorbot_runtime.errors import UserError
from tutorbot_tutor.records.class_lists import find_or_add
from tutorbot_tutor.records.service import RecordsService
from tutorbot_tutor.turn import Turn
from tutorbot_tutor.tutor import Taught, Tutor

_OFFERED = ("repeat", "slower", "hint", "skip", "end")


class TerminalSeat:
    def __init__(self, tutor: Tutor, args: Namespace) -> None:
        self._tutor = tutor
        self._learner = find_or_add(tutor.store, text(args.learner), args.class_name)
        if args.level:
            service = RecordsService(tutor.store, tutor.sentences)
            service.change_learner(self._learner.id, level=args.level)
        if sys.stdin.isatty():
            print(f"Type your answers, or: {', '.join(_OFFERED)}.", file=sys.stderr)

    def take(self, turn: Turn, show: Callable[[Taught], None]) -> Taught:
        """A concern is answered even if it cannot be stored."""
        tutor, learner = self._tutor, self._learner
        turn = tutor.screened(replace(turn, has_screen=False))
        try:
            taught = tutor.teach(learner.id, turn)
        except UserError:
            if turn.concern:
                show(Taught(learner, tutor.unstored(turn, learner.language)))
            raise
        show(taught)
        return taught


def typed_turns() -> Iterator[Turn]:
    matcher = Matcher.load()
    return (turn_of(line, matcher) for line in texts("-"))


def turn_of(line: str, matcher: Matcher) -> Turn:
    word = line.lower().strip(" .!")
    controls = [word] if word in _OFFERED else lesson_controls(matcher.match(line).steps)
    return Turn(controls[-1] if controls else "answer", line)


def in_conversation(turn: Turn) -> Turn:
    """There "I want to learn English" is only something to talk about."""
    return replace(turn, action="answer") if turn.action == "start" else turn
