"""Fetches the models that the listener and the speaker use by default."""

from tutorbot_speech.asr.whisper.weights import DEFAULT_MODEL, model_folder
from tutorbot_speech.audio import vad
from tutorbot_speech.tts.synthesis import DEFAULT_VOICE, PIPER_NAMES
from tutorbot_speech.voices.piper import model_file


def prefetch() -> None:
    vad.model_file()
    model_folder(DEFAULT_MODEL)
    model_file(PIPER_NAMES[DEFAULT_VOICE])
