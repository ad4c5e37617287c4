"""Fetches the models that the listener and the speaker use by default."""

from tutorbot_speech import voice_activity
from tutorbot_speech.synthesis import DEFAULT_VOICE, PIPER_NAMES
from tutorbot_speech.voices.piper import model_file
from tutorbot_speech.whisper.weights import DEFAULT_MODEL, model_folder


def prefetch() -> None:
    voice_activity.model_file()
    model_folder(DEFAULT_MODEL)
    model_file(PIPER_NAMES[DEFAULT_VOICE])
