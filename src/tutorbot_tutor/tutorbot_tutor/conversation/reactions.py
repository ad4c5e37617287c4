"""Chooses the written words, and the gesture, with which the robot first meets a turn."""

from tutorbot_tutor.conversation.moves import doubt_about
from tutorbot_tutor.conversation.rules import Reaction, rules
from tutorbot_tutor.conversation.turn_kinds import kind_of

# Well below the doubt that brings a warning: a doubtful turn gets neither that nor praise.
PLAINLY_HARMLESS = -6.0


def reaction_to(heard: str) -> Reaction | None:
    """None if it would be a guess. A wrong "How lovely!" is worse than "I see"."""
    kind = kind_of(heard)
    reaction = rules().reactions.get(kind.news)
    is_sure = reaction and kind.news_chance >= reaction.from_chance
    return reaction if is_sure and doubt_about(heard) < PLAINLY_HARMLESS else None
