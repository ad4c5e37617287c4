"""Written questions on a turn's topic, for when the LSTM has none."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from tutorbot_english.lexicon import lemmas
from tutorbot_english.meaning import Floats, embed, embed_fixed
from tutorbot_english.parsing import parse
from tutorbot_generator.follow_up.questions import questions_about
from tutorbot_runtime.yaml_files import Schema, load_yaml
from tutorbot_tutor.conversation.ranking import Offer
from tutorbot_tutor.conversation.thread import GREETING, Thread
from tutorbot_tutor.questions import wordnet

# The cosine from which a turn is on a topic.
_ON_TOPIC = 0.44
_LSTM_DRAFTS = 6
_GOES_ON = re.compile(r"\b(yes|no|because|he|his|him|she|her|it|its|they|them|their|there)\b")
_EATING = re.compile(r"\b(tastes?|(you|you( \w+)? to) (eat|cook|drink|bake))\b")
_HAS_EATEN = re.compile(r"\b(i|we) (\w+ ){0,2}(eat|ate|eating|cook|cooked|cooking)\b")
_SHORT_WORDS = 3


class _Topic(Schema):
    about: str
    ask: list[str]


class _FollowUps(Schema):
    topics: list[_Topic]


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
    forms = (form for noun in nouns for form in lemmas(noun))
    return any(w == kind or wordnet.is_a(w, kind) for w in forms for kind in ("animal", "person"))


def on_topic(thread: Thread) -> Iterator[str]:
    """A turn such as "Yes" or "He is funny" goes on from those before."""
    goes_on = len(thread.heard.split()) <= _SHORT_WORDS or _GOES_ON.search(thread.heard.lower())
    earlier = [heard for heard, _ in thread.exchanges[:-3:-1] if goes_on and heard != GREETING]
    topics, examples = _examples()
    for heard in [thread.heard, *earlier, *thread.lead_up[1:] * bool(goes_on)]:
        if (nearness := examples @ embed(heard)).max() > _ON_TOPIC:
            found = topics[int(nearness.argmax())].ask
            yield from found[::-1] if thread.level == "advanced" else found


@cache
def _written() -> _FollowUps:
    return load_yaml(Path(__file__).with_name("data") / "follow_ups.yaml", _FollowUps)


@cache
def _examples() -> tuple[list[_Topic], Floats]:
    named = [(topic, word) for topic in _written().topics for word in topic.about.split(", ")]
    return [topic for topic, _ in named], embed_fixed([word for _, word in named])
