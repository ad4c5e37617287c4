"""Estimates when each word was said, from where the speech pauses and how long the words are."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np

from tutorbot_language.text import has_chinese, words
from tutorbot_speech.asr.segmentation import Phrase
from tutorbot_speech.recognisers import Transcript

# A Chinese character takes about as long to say as this many letters.
_LETTERS_A_CHARACTER = 3


@dataclass(frozen=True)
class Word:
    text: str
    confidence: float
    start_s: float
    end_s: float


def align(transcript: Transcript, phrases: Sequence[Phrase]) -> list[Word]:
    """Times count from the start of the phrases' joined sound. No word spans a pause."""
    said = transcript.words or tuple(
        (word, transcript.confidence) for word in words(transcript.text)
    )
    if not (said and phrases):
        return []
    starts = accumulate((phrase.length_s for phrase in phrases), initial=0.0)
    spans = np.array([np.add(p.speech_s, at) for p, at in zip(phrases, starts, strict=False)])
    sizes = np.array(
        [len(w) * (_LETTERS_A_CHARACTER if has_chinese(w) else 1) + 1 for w, _ in said]
    )
    speech_s = np.cumsum(spans[:, 1] - spans[:, 0])
    middles_s = (np.cumsum(sizes) - sizes / 2) / sizes.sum() * speech_s[-1]
    homes = np.searchsorted(speech_s, middles_s)
    times: list[tuple[float, float]] = []
    for home, (start, end) in enumerate(spans):
        if len(own := sizes[homes == home]):
            edges = (start + (end - start) * np.cumsum([0, *own]) / own.sum()).tolist()
            times += pairwise(edges)
    return [Word(w, float(p), *span) for (w, p), span in zip(said, times, strict=True)]
