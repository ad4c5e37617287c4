"""The optional phrase that must open a turn."""

import re
from difflib import SequenceMatcher

from tutorbot_language.text import words

LIKENESS = 0.8


def after_wake_phrase(text: str, phrase: str) -> str | None:
    """What follows the phrase, however it was spelt; None if the text does not begin with it."""
    wanted = "".join(words(phrase))
    ends = [word.end() for word in re.finditer(r"[A-Za-z']+|\w", text[: 3 * len(phrase)])]
    likeness, end = max(
        ((SequenceMatcher(None, "".join(words(text[:end])), wanted).ratio(), end) for end in ends),
        default=(0.0, 0),
    )
    return text[end:].lstrip(" ,.!?，。！？") if likeness >= LIKENESS else None
