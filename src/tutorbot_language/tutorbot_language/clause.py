"""One stretch of a sentence, and what is known of it."""

from typing import Literal, NamedTuple

from tutorbot_language.catalogue import Form
from tutorbot_language.slots.mention import Mention
from tutorbot_language.understanding import Verdict

Filled = tuple[tuple[str, Mention], ...]

CORRECTING = frozenset({"corrections", "denials"})
ADDING = frozenset({"then", "purpose", "also"})
SUBORDINATING = frozenset({"after", "before"})


class Clause(NamedTuple):
    start: int
    end: int
    # An "example" has the words of one, in their order. "values" have no verb: "no, the window".
    shape: Literal["example", "values", "remark", "free"]
    form: Form | None = None
    filled: Filled = ()
    named: tuple[Mention, ...] = ()  # without a form: the values, which a later "it" may mean
    lead: frozenset[str] = frozenset()  # the classes of the words before it
    tail: frozenset[str] = frozenset()  # and of those in it or after it
    core: tuple[str, ...] = ()  # the words that are compared with the examples
    score: float = 0
    is_doubtful: bool = False
    objection: Verdict | None = None  # why a free clause cannot be done as it stands
