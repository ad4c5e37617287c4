"""Whisper's tokens, and what each one spells."""

import re
from functools import cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from tutorbot_speech.asr.whisper.network import Tokens

# Byte-level tokenizers write the bytes that do not print as the characters from U+0100 on.
_PRINTING = [*range(33, 127), *range(161, 173), *range(174, 256)]
_BYTES = {chr(byte): byte for byte in _PRINTING} | {
    chr(256 + index): byte for index, byte in enumerate(sorted({*range(256)} - {*_PRINTING}))
}
_PUNCTUATION = re.compile("|".join(map(re.escape, ',.!?;:"，。！？、')).encode())


class Lexicon:
    def __init__(self, folder: Path, suppressed: list[int]) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.end = self.special("endoftext")
        self.forbidden = np.zeros(self.end + 1, np.float32)
        self.forbidden[[token for token in suppressed if token < self.end]] = -np.inf
        self.letters = cache(self._letters)

    def special(self, name: str) -> int:
        return int(self._tokenizer.token_to_id(f"<|{name}|>"))

    def encode(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def spelling(self, token: int) -> bytes:
        """UTF-8, which for Chinese may be only part of a character."""
        if token >= self.end:
            return b""
        return bytes(_BYTES[character] for character in self._tokenizer.id_to_token(token))

    def _letters(self, token: int) -> bytes:
        return _PUNCTUATION.sub(b"", self.spelling(token).lower()).replace(b"-", b" ")
