"""What kind of news a turn is, and written questions on its topic for when the LSTM has none."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from tutorbot_english.lexicon import lemmas
from tutorbot_english.meaning import Floats, embed, embed_fixed
from tutorbot_english.parsing import parse
from tutorbot_english.word_forms import headwords_of
from tutorbot_generator.follow_up.questions import questions_about
from tutorbot_runtime.yaml_files import Schema, load_yaml
from tutorbot_tutor import answers
from tutorbot_tutor.conversation.phrases import noun_phrase
from tutorbot_tutor.conversation.ranking import Offer
from tutorbot_tutor.conversation.thread import GREETING, Thread
from tutorbot_tutor.questions import wordnet

# The cosine from which a turn is on a topic.
_ON_TOPIC = 0.44
_LSTM_DRAFTS = 6
_GOES_ON = re.compile(r"\b(yes|no|because|he|his|him|she|her|it|its|they|them|their|there)\b")
_EATING = re.compile(r"\b(tastes?|(you|you( \w+)? to) (eat|cook|drink|bake))\b")
_HAS_EATEN = re.compile(r"\b(i|we) (\w+ ){0,2}(eat|ate|eating|cook|cooked|cooking)\b")
_LONGEST_REACTED_WORDS, _SHORT_WORDS = 7, 3


class _Frame(Schema):
    said: re.Pattern[str]
    kinds: tuple[str, ...] = ()
    react: str


class _Topic(Schema):
    about: str
    ask: list[str]


class _FollowUps(Schema):
    frames: list[_Frame]
    topics: list[_Topic]


class _Told(NamedTuple):
    """What the learner says of themself: "did eat", and "noodles"."""

    verb: str
    noun: str


def kind_of_news(heard: str) -> str:
    """Only of a short turn, in which there is no room for anything that must not be praised."""
    is_short = len(heard.split()) <= _LONGEST_REACTED_WORDS and not answers.is_negative(heard)
    for told in filter(None, map(_told_by, parse(heard).tokens if is_short else ())):
        for frame in _written().frames:
            if frame.said.fullmatch(told.verb) and _is_of(told.noun, frame.kinds):
                return frame.react
    return ""


def lstm_offers(thread: Thread) -> list[Offer]:
    earlier, asked = thread.lead_up
    return [
        Offer(each.text, "lstm", each.log_probability)
        for each in questions_about(thread.heard, asked, earlier)[:_LSTM_DRAFTS]
        if not makes_a_meal_of(each.text, thread.heard)
    ]


def makes_a_meal_of(question: str, heard: str) -> bool:
    """The LSTM may take a pet for food: "He likes corn" is much like "I like corn"."""
    if not _EATING.search(question.lower()) or _HAS_EATEN.search(heard.lower()):
        return False
    nouns = (each.lower_ for each in parse(question).tokens if each.pos_ == "NOUN")
    return any(_is_of(noun, ("animal", "person")) for noun in nouns)


def on_topic(thread: Thread) -> Iterator[str]:
    """A turn such as "Yes" or "He is funny" goes on from those before."""
    goes_on = len(thread.heard.split()) <= _SHORT_WORDS or _GOES_ON.search(thread.heard.lower())
    earlier = [heard for heard, _ in thread.exchanges[:-3:-1] if goes_on and heard != GREETING]
    topics, examples = _examples()
    for heard in [thread.heard, *earlier, *thread.lead_up[1:] * bool(goes_on)]:
        if (nearness := examples @ embed(heard)).max() > _ON_TOPIC:
            found = topics[int(nearness.argmax())].ask
            yield from found[::-1] if thread.level == "advanced" else found


def _told_by(verb: Any) -> _Told | None:
    parts = {each.dep_: each for each in reversed(list(verb.children))}
    first = verb.head if verb.dep_ == "conj" and "nsubj" not in parts else verb
    subject = next((each for each in first.children if each.dep_ == "nsubj"), None)
    if subject is None or verb.dep_ not in ("ROOT", "conj", "ccomp"):
        return None
    if re.match(r"my favou?rite", subject.doc[subject.left_edge.i : subject.i + 1].text.lower()):
        return _with_noun("like", parts["attr"]) if "attr" in parts and "neg" not in parts else None
    helpers = [_base(each) for each in first.children if each.dep_ == "aux" and _base(each) != "do"]
    is_past = any(each.tag_ == "VBD" for each in (verb, parts.get("aux", verb)))
    is_negative = any(each.dep_ == "neg" or each.lower_ == "no" for each in first.subtree)
    said = " ".join([*["did"] * is_past, *helpers, *["not"] * is_negative, _base(verb)])
    is_own = subject.lower_ in ("i", "we") and "dobj" in parts
    return _with_noun(said, parts["dobj"]) if is_own else None


def _base(verb: Any) -> str:
    forms = headwords_of(verb.lower_).get("VERB") if verb.tag_ not in ("MD", "VB") else None
    return str(forms[0] if forms else verb.lower_)


def _with_noun(verb: str, noun: Any) -> _Told | None:
    return _Told(verb, noun.lower_) if noun_phrase(noun) else None


def _is_of(noun: str, kinds: tuple[str, ...]) -> bool:
    forms = lemmas(noun)
    return not kinds or any(w == kind or wordnet.is_a(w, kind) for w in forms for kind in kinds)


@cache
def _written() -> _FollowUps:
    return load_yaml(Path(__file__).with_name("data") / "follow_ups.yaml", _FollowUps)


@cache
def _examples() -> tuple[list[_Topic], Floats]:
    named = [(topic, word) for topic in _written().topics for word in topic.about.split(", ")]
    return [topic for topic, _ in named], embed_fixed([word for _, word in named])
