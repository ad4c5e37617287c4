"""Prepares the classifier of turns."""

from tutorbot_tutor.conversation.turn_kinds import kind_of


def prefetch() -> None:
    kind_of("Hello.")
