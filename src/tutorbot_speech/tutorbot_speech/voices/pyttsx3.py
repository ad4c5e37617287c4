"""pyttsx3 over espeak-ng: English, Mandarin and Cantonese."""

import tempfile
import wave

import numpy as np
import pyttsx3

from tutorbot_runtime.errors import UserError
from tutorbot_speech.sound import Samples, from_int16

VOICES = {"en": "gmw/en-US", "zh": "sit/cmn-Latn-pinyin", "yue": "sit/yue"}
WORDS_A_MINUTE = 160


class Pyttsx3:
    def __init__(self, model: str = "") -> None:
        if model:
            raise UserError(f"pyttsx3 has no model called '{model}': it has one for each language")
        try:
            self._engine = pyttsx3.init("espeak")
        except (OSError, RuntimeError) as error:
            raise UserError("pyttsx3 needs espeak-ng: apt install espeak-ng") from error
        # pyttsx3 renders only to a named file. This one vanishes with the process.
        self._scratch = tempfile.TemporaryFile()  # noqa: SIM115
        self._file = f"/proc/self/fd/{self._scratch.fileno()}"

    def render(self, text: str, language: str, rate: float) -> Samples:
        self._engine.setProperty("voice", VOICES[language])
        self._engine.setProperty("rate", round(WORDS_A_MINUTE * rate))
        self._engine.save_to_file(text, self._file)
        # The driver's own loop ends when the file is written. runAndWait may return before that,
        # and now and then cancels the clause.
        self._engine.proxy.startLoop(useDriverLoop=True)
        with wave.open(self._file) as wav:
            return from_int16(np.frombuffer(wav.readframes(wav.getnframes()), np.int16))
