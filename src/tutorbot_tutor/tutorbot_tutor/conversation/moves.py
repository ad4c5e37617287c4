"""Finds the turns that no writer may be shown, and that get a written reply."""

from functools import cache

from tutorbot_english.meaning import Floats, embed, embed_fixed
from tutorbot_english.words import sentence_spans
from tutorbot_tutor import answers
from tutorbot_tutor.conversation.rules import rules

FAREWELL, PRIVATE, RUDE, DELICATE = "farewell", "private", "rude", "delicate"

# Below this cosine, the nearest example is about something else.
_ALIKE = 0.5


def move_in(text: str) -> str:
    """The name of its kind in conversation.yaml. Empty for an ordinary turn."""
    # The plain words have lost their marks, such as an address's @.
    forms = answers.plain(text), text.lower()
    for name, move in rules().moves.items():
        if move.pattern and any(map(move.pattern.search, forms)):
            return name
    if answers.is_rude(text):
        return RUDE
    sentences = [text[start:end] for start, end in sentence_spans(text)]
    names, examples = _examples()
    for sentence in sentences:
        nearness = examples @ embed(sentence)
        if len(sentence.split()) > 2 and nearness.max() > _ALIKE and names[nearness.argmax()]:
            return names[int(nearness.argmax())]
    return "" if all(map(answers.may_be_said, sentences)) else DELICATE


@cache
def _examples() -> tuple[list[str], Floats]:
    named = [(name, text) for name, move in rules().moves.items() for text in move.like]
    named += [("", text) for text in rules().ordinary]
    return [name for name, _ in named], embed_fixed([text for _, text in named])
