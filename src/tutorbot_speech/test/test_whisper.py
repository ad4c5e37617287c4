import numpy as np
import pytest

from tutorbot_language.text import has_chinese, words
from tutorbot_runtime.errors import UserError
from tutorbot_speech.asr.commands import Commands
from tutorbot_speech.asr.script import in_script
from tutorbot_speech.asr.transcription import transcribe
from tutorbot_speech.recognisers import Choice, load_recogniser
from tutorbot_speech.sound import RATE
from tutorbot_speech.tts.synthesis import synthesise

CHINESE = "麻烦你帮我把红色的小方块拿起来好吗？"


@pytest.mark.parametrize("spelling", ["flour", "flower"])
def test_the_catalogue_settles_a_word_that_could_be_either(whisper, spoken, tmp_path, spelling):
    (tmp_path / "commands.yaml").write_text(f"intents:\n  fetch: [bring me the {spelling}]\n")
    heard = transcribe(
        spoken("Bring me the flower."), whisper, Commands(tmp_path / "commands.yaml")
    )
    assert words(heard.text) == ["bring", "me", "the", spelling]


@pytest.mark.parametrize("text", ["Go to the store.", "Don't go to the door.", "Open the fridge."])
def test_the_catalogue_does_not_bend_clear_speech(whisper, commands, spoken, text):
    assert words(transcribe(spoken(text), whisper, commands).text) == words(text)


@pytest.mark.parametrize("text", ["Please go to the door.", "Open the drawer.", "Turn left."])
def test_a_clear_command_needs_no_question(whisper, commands, text):
    heard = transcribe(synthesise(text), whisper, commands)
    assert words(heard.text) == words(text)
    assert heard.confidence > 0.7


def test_confidence_falls_in_noise(whisper, spoken):
    sound = spoken("My sister rides her bicycle to school.")
    noise = np.random.default_rng(0).normal(0, 1.5 * sound.std(), len(sound)).astype(np.float32)
    clear, noisy = (transcribe(each, whisper, None) for each in (sound, sound + noise))
    assert clear.confidence > 0.7
    assert noisy.confidence < clear.confidence - 0.1
    assert [word for word, _ in clear.words] == words(clear.text)


def test_a_noise_that_gets_past_the_voice_detector_gives_no_words(whisper, commands):
    seconds = np.arange(RATE // 2) / RATE
    decoding = whisper.begin(commands, in_lesson=False)
    bang = np.random.default_rng(0).normal(0, 0.2, len(seconds)) * np.exp(-9 * seconds)
    decoding.feed(bang.astype(np.float32))
    assert decoding.result(lambda: False).text == ""


def test_chinese_is_heard_as_chinese_except_in_a_lesson(whisper, commands):
    heard = transcribe(synthesise(CHINESE), whisper, commands)
    assert heard.language == "zh"
    assert "红色" in heard.text
    answer = transcribe(synthesise(CHINESE), whisper, None)
    assert answer.confidence < 0.5
    assert not has_chinese(answer.text)


def test_either_script_comes_out_as_the_chosen_one():
    assert in_script("打開抽屉, OK", "simplified") == "打开抽屉, OK"
    assert in_script("打開抽屉, OK", "traditional") == "打開抽屜, OK"


def test_a_talk_longer_than_whispers_window_loses_no_sentence(whisper, spoken):
    talk = {
        "Monday": "I walk to the library with my friend and we read some books.",
        "Tuesday": "my father cooks noodles while I do my homework in the kitchen.",
        "Wednesday": "there is a music lesson, so we all bring our violins to school.",
        "Thursday": "it usually rains, and then the bus comes very late.",
        "Friday": "our class goes swimming in the new pool near the station.",
        "Saturday": "we visit my grandmother, who lives on a farm with many chickens.",
        "Sunday": "nobody gets up before nine, except for the cat.",
    }
    sound = spoken(*(part for day, rest in talk.items() for part in (f"On {day} {rest}", 0.8)))
    assert len(sound) > 30 * RATE
    heard = words(transcribe(sound, whisper, None).text)
    assert [word for word in heard if word.endswith("day")] == words(" ".join(talk))


@pytest.mark.parametrize("choice", [Choice("siri"), Choice(model="huge"), Choice("vosk", "huge")])
def test_an_unknown_engine_or_model_is_named(choice):
    with pytest.raises(UserError, match=r"siri|huge"):
        load_recogniser(choice)
