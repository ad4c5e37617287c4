"""Reads a pupil's words for a concern, by their meaning, in English, Chinese or a mixture."""

import re
import threading
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from tutorbot_safeguarding.kinds import KINDS, Kind

if TYPE_CHECKING:
    from tutorbot_runtime.bert.fine_tuned import FineTuned

ADAPTER = Path(__file__).parent / "models" / "concerns.safetensors"
# In log-odds, chosen on held-out turns. A missed concern is far worse than a false alarm.
THRESHOLD = -1.0

# A word, or a Chinese character, with the marks and spaces that follow it.
_UNIT = re.compile(r"(?:[a-z0-9']{1,20}|\S)[^\w\s]{0,3}\s*")
_WINDOW_UNITS, _STRIDE_UNITS = 40, 24
_loading = threading.Lock()


@lru_cache(256)
def concern_in(text: str) -> Kind | None:
    odds, kind = likeliest_concern(text)
    return kind if odds > THRESHOLD else None


def likeliest_concern(text: str) -> tuple[float, Kind]:
    """The log-odds that any part of the text is a concern, and its kind."""
    with _loading:
        model = _model()
    found = [(-np.inf, KINDS[0])]
    for odds, *kinds in logits_by_window(model, text):
        found.append((float(odds), KINDS[np.argmax(kinds)]))
    return max(found)


def logits_by_window(model: "FineTuned", text: str) -> Iterator[NDArray[np.float32]]:
    for window in _windows(normalised(text)):
        yield model.run([model.tokenizer.encode(window).ids])[0].mean(axis=0)


def normalised(text: str) -> str:
    visible = (each for each in text if unicodedata.category(each) not in ("Cf", "Cs"))
    plain = unicodedata.normalize("NFKC", "".join(visible)).lower().replace("’", "'")
    return " ".join(plain.split())


def _windows(text: str) -> Iterator[str]:
    """One sentence would be lost in a whole essay. They overlap, so that it is whole in one."""
    units = _UNIT.findall(text)
    last = max(len(units) - _WINDOW_UNITS, 0)
    for start in [*range(0, last, _STRIDE_UNITS), last] if units else []:
        yield "".join(units[start : start + _WINDOW_UNITS]).strip()


@cache
def _model() -> "FineTuned":
    from tutorbot_runtime.bert.fine_tuned import FineTuned

    return FineTuned(ADAPTER)
