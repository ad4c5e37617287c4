"""A small model's opinion of a sentence: whether it makes sense, and whether it suits a child."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from tutorbot_generator.model import SHIPPED, reading
from tutorbot_runtime.onnx_sessions import open_session

_LONGEST_TOKENS = 64


class Opinion(NamedTuple):
    """In log-odds: 0 is even, and 3 is twenty to one."""

    sense: float
    unfitness: float


class _Judge:
    def __init__(self) -> None:
        with reading(SHIPPED / "judge.zip") as archive:
            self.session = open_session(archive.read("judge.onnx"))
            self.tokenizer = Tokenizer.from_buffer(archive.read("tokenizer.json"))
        self.tokenizer.enable_truncation(_LONGEST_TOKENS, direction="left")


_judge = cache(_Judge)


@lru_cache(4096)
def opinion(text: str, turn: str = "") -> Opinion:
    """With `turn`, the sense is that of `text` as a reply to it."""
    judge = _judge()
    ids = judge.tokenizer.encode(f"{turn} | {text}" if turn else text).ids
    return Opinion(*judge.session.run(None, {"ids": np.array([ids])})[0][0].tolist())
