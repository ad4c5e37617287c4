from unittest.mock import Mock

from tutorbot_speech.sound import silence
from tutorbot_speech.tts.aloud import Aloud
from tutorbot_speech.tts.speaking import Speech, SpeechQueue


def test_an_unforeseen_failure_costs_one_speech_and_not_the_voice():
    synthesiser = Mock(**{"render.side_effect": [ValueError("odd"), silence(0.1)]})
    queue, errors = SpeechQueue(synthesiser, Aloud(None)), []
    for text in ("One.", "Two."):
        queue.add(speech := Speech(text, on_end=errors.append))
    assert speech.ended.wait(30)
    assert errors == ["internal error: ValueError('odd')", ""]
