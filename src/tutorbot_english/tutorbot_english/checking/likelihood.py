"""How much likelier edits make a sentence, by the small language model."""

import re
from collections.abc import Sequence

from tutorbot_english.checking.proposal import Proposal
from tutorbot_english.language_model import as_read, language_model

_WORDS_READ_AFTER = 6
_WORD = re.compile(r"\s*\S+")


def gains(sentence: str, edits: Sequence[Proposal]) -> list[float]:
    """In nats."""
    texts = []
    for edit in edits:
        old = sentence[: edit.end] + "".join(_WORD.findall(sentence, edit.end)[:_WORDS_READ_AFTER])
        texts += [as_read(old), as_read(edit.applied_to(old))]
    scores = language_model().log_probabilities(texts) if texts else []
    return [new - old for old, new in zip(scores[::2], scores[1::2], strict=True)]
