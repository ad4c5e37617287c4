"""A rough, left-to-right division of a sentence that no reading accounts for."""

from tutorbot_language.parsing.automaton import Span
from tutorbot_language.parsing.clauses import Scene
from tutorbot_language.parsing.mention import Mention

# In order of precedence, for phrases that belong to several.
_CLASSES = (
    "negation",
    "condition",
    "time",
    "requests",
    "polite",
    "request_tags",
    "modals",
    "fillers",
    "statement",
    "unsupported",
)


def outline(scene: Scene) -> list[Span[Mention | str]]:
    """The longest mention or classed phrase at each point; any other word is labelled "word"."""
    pieces: list[Span[Mention | str]] = []
    at = 0
    while at < len(scene.sentence):
        choices: list[Span[Mention | str]] = [
            *(Span(at, s.end, label) for label in _CLASSES for s in scene.classes.at(at, label)),
            *(Span(at, s.end, s.label) for s in scene.mentions[at] if not s.label.more),
            Span(at, at + 1, "word"),
        ]
        pieces.append(max(choices, key=lambda span: span.end))
        at = pieces[-1].end
    return pieces
