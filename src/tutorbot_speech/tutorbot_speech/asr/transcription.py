"""Hears a whole recording, as the listener hears a held turn."""

import numpy as np

from tutorbot_speech.asr.commands import Commands
from tutorbot_speech.asr.segmentation import Segmenter
from tutorbot_speech.recognisers import Recogniser, Transcript
from tutorbot_speech.sound import Samples


def transcribe(samples: Samples, recogniser: Recogniser, commands: Commands | None) -> Transcript:
    """Without `commands` it is an answer in a lesson."""
    segmenter = Segmenter()
    segmenter.feed(samples, ended=0.0)
    segmenter.finish()
    if not segmenter.phrases:
        return Transcript()
    decoding = recogniser.begin(commands, in_lesson=commands is None)
    for phrase in segmenter.phrases:
        decoding.feed(np.concatenate(phrase.frames))
    return decoding.result(lambda: False)
