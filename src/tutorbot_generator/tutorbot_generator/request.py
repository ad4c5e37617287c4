"""What is asked of a sentence, and the sentence that answers."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from tutorbot_english.grammar_points import GRAMMAR_POINTS
from tutorbot_generator.names import DATA
from tutorbot_generator.steering import KINDS
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.yaml_files import Schema, load_yaml


@dataclass(frozen=True)
class Sentence:
    text: str
    source: Literal["lstm", "bank"]


@dataclass(frozen=True)
class Request:
    kind: str | None = None
    grammar: str | None = None
    topic: str | None = None
    fewest_words: int = 0

    @property
    def has_two_clauses(self) -> bool:
        return self.grammar in ("conditional", "relative_clause", "past_perfect")

    @classmethod
    def of(
        cls, kind: str | None = None, grammar: str | None = None, topic: str | None = None
    ) -> "Request":
        """Accepts names as people type them, such as "Past simple" and "past-simple"."""
        return cls(
            _choice("kind of sentence", kind, KINDS),
            _choice("grammar point", grammar, GRAMMAR_POINTS),
            _choice("topic", topic, tuple(topics())),
        )


_ALIASES = {
    "past": "past_simple",
    "past_tense": "past_simple",
    "simple_past": "past_simple",
    "present": "present_simple",
    "simple_present": "present_simple",
    "future": "future_will",
    "will": "future_will",
    "relative": "relative_clause",
    "passive_voice": "passive",
    "color": "colours",
    "colors": "colours",
}


def _choice(what: str, typed: str | None, known: tuple[str, ...]) -> str | None:
    if typed is None:
        return None
    name = "_".join(typed.lower().replace("-", " ").split())
    for spelling in (name, _ALIASES.get(name), name.removesuffix("s"), f"{name}s"):
        if spelling in known:
            return spelling
    raise UserError(f"no {what} is called {typed[:40]!r}: choose from {', '.join(known)}")


class _Topics(Schema):
    topics: dict[str, str]


@cache
def topics() -> dict[str, list[str]]:
    listed = load_yaml(DATA / "topics.yaml", _Topics).topics
    return {name: words.split() for name, words in listed.items()}
