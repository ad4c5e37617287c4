"""Chooses the written words, and the gesture, with which the robot first meets a turn."""

from tutorbot_tutor import answers
from tutorbot_tutor.conversation.follow_ups import kind_of_news
from tutorbot_tutor.conversation.rules import Mood, Reaction, rules


def reaction_to(heard: str, mood: Mood) -> Reaction | None:
    """None if it would be a guess. A wrong "How lovely!" is worse than "I see"."""
    reactions = rules().reactions
    if kind := kind_of_news(heard):
        return reactions[kind]
    kind = max(mood, key=mood.__getitem__, default="")
    if not (reaction := reactions.get(kind)) or mood[kind] < reaction.from_chance:
        return None
    # The model takes any complaint about the world for bad luck.
    is_news = {"i", "my", "me", "we", "our"} & set(answers.plain(heard).split())
    is_view = any(answers.uses(heard, verb) for verb in ("think", "believe", "prefer", "would"))
    return reaction if is_news and not is_view and answers.may_be_said(heard) else None
