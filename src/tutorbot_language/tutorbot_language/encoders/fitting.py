"""Prepares an encoder for sentences that a user wants to see encoded or compared."""

from pathlib import Path

from tutorbot_language.encoders import make_encoder
from tutorbot_language.encoders.base import Encoder
from tutorbot_language.text import has_chinese, words
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.text_files import read_text

MAX_CHARACTERS = 10_000


def fitted_encoder(name: str, corpus: Path | None, sentences: list[str]) -> Encoder:
    """Fitted on the lines of `corpus`, or without one on the sentences themselves."""
    if any(len(sentence) > MAX_CHARACTERS for sentence in sentences):
        raise UserError(f"a sentence is longer than the limit of {MAX_CHARACTERS} characters")
    encoder = make_encoder(name, chinese=any(map(has_chinese, sentences)))
    if corpus is None:
        return encoder.fit(sentences)
    lines = [line for line in read_text(corpus).splitlines() if words(line)]
    if not lines:
        raise UserError(f"{corpus} has no sentences")
    return encoder.fit(lines)
