"""Written questions that follow a turn: one with its own words in it, or one on its topic."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from tutorbot_english.lexicon import lemmas
from tutorbot_english.meaning import Floats, embed, embed_fixed
from tutorbot_english.parsing import parse
from tutorbot_runtime.yaml_files import Schema, load_yaml
from tutorbot_tutor.conversation.phrases import definite, noun_phrase, turned
from tutorbot_tutor.conversation.thread import Thread
from tutorbot_tutor.questions import wordnet

# The cosine from which a turn is on a topic.
_ON_TOPIC = 0.42
_LONGEST_ACTION_WORDS, _SHORT_WORDS = 5, 3


class _Frame(Schema):
    said: re.Pattern[str]
    kinds: list[str] = []
    ask: list[str]


class _Topic(Schema):
    about: str
    ask: list[str]


class _FollowUps(Schema):
    frames: list[_Frame]
    topics: list[_Topic]


@dataclass(frozen=True)
class _Told:
    """What the learner says of themself: "did go to", and "the zoo"."""

    verb: str
    thing: str
    the_thing: str = ""
    noun: str = ""


def to(thread: Thread) -> Iterator[str]:
    """The best first. A short answer such as "yes" goes on from the turn before."""
    is_short = len(thread.heard.split()) <= _SHORT_WORDS
    for heard in [thread.heard, *[before for before, _ in thread.exchanges[-1:]] * is_short]:
        yield from _framed(heard)
        yield from _on_topic(heard, thread)


def _framed(heard: str) -> Iterator[str]:
    for told in filter(None, map(_told_by, parse(heard).tokens)):
        for frame in _written().frames:
            is_of_kind = not frame.kinds or any(_is_a(told.noun, each) for each in frame.kinds)
            if told.thing and frame.said.fullmatch(told.verb) and is_of_kind:
                words = vars(told) | {"verb": told.verb.split()[-1]}
                yield from (each.format(**words) for each in frame.ask)


def _on_topic(heard: str, thread: Thread) -> list[str]:
    topics, examples = _examples()
    nearness = examples @ embed(heard)
    questions = topics[int(nearness.argmax())].ask if nearness.max() > _ON_TOPIC else []
    return questions[::-1] if thread.level == "advanced" else questions


def _told_by(verb: Any) -> _Told | None:
    parts = {each.dep_: each for each in reversed(list(verb.children))}
    first = verb.head if verb.dep_ == "conj" and "nsubj" not in parts else verb
    subject = next((each for each in first.children if each.dep_ == "nsubj"), None)
    if subject is None or verb.dep_ not in ("ROOT", "conj", "ccomp"):
        return None
    if re.match(r"my favou?rite", subject.doc[subject.left_edge.i : subject.i + 1].text.lower()):
        return _with_noun("like", parts["attr"]) if "attr" in parts and "neg" not in parts else None
    helpers = [each.lemma_ for each in first.children if each.dep_ == "aux" and each.lemma_ != "do"]
    is_past = any(each.tag_ == "VBD" for each in (verb, parts.get("aux", verb)))
    is_negative = any(each.dep_ == "neg" or each.lower_ == "no" for each in first.subtree)
    said = " ".join([*["did"] * is_past, *helpers, *["not"] * is_negative, verb.lemma_.lower()])
    if subject.lower_ not in ("i", "we"):
        return None
    if "dobj" in parts:
        return _with_noun(said, parts["dobj"])
    if "xcomp" in parts:
        action = list(parts["xcomp"].subtree)
        is_infinitive = action[0].lower_ == "to"
        has_pronoun = any(each.tag_ == "PRP" for each in action)
        is_plain = len(action) <= _LONGEST_ACTION_WORDS and not has_pronoun
        return _Told(said + " to" * is_infinitive, turned(action[is_infinitive:]) * is_plain)
    places = [each for each in parts.get("prep", verb).children if each.dep_ == "pobj"]
    return _with_noun(f"{said} {places[0].head.lower_}", places[0]) if places else None


def _with_noun(verb: str, noun: Any) -> _Told:
    return _Told(verb, noun_phrase(noun), definite(noun), noun.lower_)


def _is_a(noun: str, kind: str) -> bool:
    return any(each == kind or wordnet.is_a(each, kind) for each in lemmas(noun))


@cache
def _written() -> _FollowUps:
    return load_yaml(Path(__file__).with_name("data") / "follow_ups.yaml", _FollowUps)


@cache
def _examples() -> tuple[list[_Topic], Floats]:
    named = [(topic, word) for topic in _written().topics for word in topic.about.split(", ")]
    return [topic for topic, _ in named], embed_fixed([word for _, word in named])
