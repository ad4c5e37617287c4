"""A few harmless facts about a learner. Only listed things are kept, never the learner's words."""

import re

from tutorbot_english.spellings import spelt
from tutorbot_tutor import answers
from tutorbot_tutor.conversation.rules import rules
from tutorbot_tutor.learner import Learner, Memory

# Whoever is at the robot's microphone, by default. That is many children.
GUEST = "Guest"

_MOST_FACTS = 6
_ANOTHER_DAY_S = 6 * 3600


def note(learner: Learner, text: str, now: float) -> None:
    """The latest word on a thing counts: "I don't like tennis now" ends "likes tennis"."""
    for sentence in re.split(r"[.!,;]|\bbut\b", text):
        if answers.is_negative(sentence) or re.search(r"\bno\b", sentence.lower()):
            forget(learner, sentence)
        elif learner.name != GUEST and "?" not in sentence:
            for found in _facts_in(answers.plain(sentence), now):
                others = [each for each in learner.memories if each.thing != found.thing]
                learner.memories = [*others, found][-_MOST_FACTS:]


def forget(learner: Learner, text: str) -> None:
    """Whatever it names. Nobody may be asked how their hamster is after it has died."""
    learner.memories = [each for each in learner.memories if not answers.uses(text, each.thing)]


def question_from(learner: Learner, now: float) -> str:
    """About the latest fact of an earlier day. Each is asked about once, until it is told again."""
    for each in reversed(learner.memories):
        if not each.is_asked and now - each.at > _ANOTHER_DAY_S and each.kind in rules().facts:
            each.is_asked = True
            return rules().facts[each.kind].ask.replace("{thing}", each.thing)
    return ""


def _facts_in(words: str, now: float) -> list[Memory]:
    return [
        Memory(kind=kind, thing=thing, noted=fact.noted.replace("{thing}", thing), at=now)
        for kind, fact in rules().facts.items()
        for told in fact.told_by.finditer(words)
        for thing in map(str.strip, fact.things.split(","))
        if re.match(rf"{re.escape(spelt(thing.lower(), 'american'))}\b", words[told.end() :])
    ]
