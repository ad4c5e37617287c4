"""Reads examples from a table with the columns `text` and `label`."""

import re
import unicodedata
from pathlib import Path

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.tables import read_table

MAX_ROWS = 100_000
MAX_CELL_CHARACTERS = 2000


def read_examples(path: Path) -> list[tuple[str, str]]:
    """Each row's text and label."""
    examples: list[tuple[str, str]] = []
    spelt: dict[str, str] = {}
    for line, cells in read_table(path, ("text", "label")):
        text, label = cells["text"], cells["label"]
        if not text or not label:
            problem = f"the {'label' if text else 'text'} is missing"
        elif len(text) > MAX_CELL_CHARACTERS:
            problem = f"the text is longer than the limit of {MAX_CELL_CHARACTERS} characters"
        elif len(examples) == MAX_ROWS:
            problem = f"more than the limit of {MAX_ROWS} examples"
        else:
            # A phone adds capitals and full stops, which must not make a second intent.
            key = unicodedata.normalize("NFKC", label).casefold().rstrip(".")
            examples.append((text, spelt.setdefault(key, label)))
            continue
        raise UserError(f"{path}, line {line}: {problem}")
    if not examples:
        raise UserError(f"{path} has no examples below its header")
    return examples


def label_words(label: str) -> str:
    """A label such as card_arrival or OpenDoor as words, or nothing if it is only a code."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[_./-]", " ", label)
    return "" if re.search(r"\d", words) or len(words) < 2 else words.lower()
