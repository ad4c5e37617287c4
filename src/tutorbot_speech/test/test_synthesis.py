import signal
from contextlib import closing

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutorbot_language.text import words
from tutorbot_runtime.errors import UserError
from tutorbot_speech.asr.transcription import transcribe
from tutorbot_speech.tts.clauses import LONGEST, Clause, split_clauses
from tutorbot_speech.tts.synthesis import PIPER_NAMES, Synthesiser, synthesise
from tutorbot_speech.voices.piper import model_file


@pytest.fixture(scope="module")
def espeak():
    with closing(Synthesiser("pyttsx3")) as synthesiser:
        yield synthesiser


@pytest.mark.parametrize(
    ("text", "language", "clauses"),
    [
        ("OK. Mr. Li has 2.5 cakes!", "", [("OK.", "en"), ("Mr. Li has 2.5 cakes!", "en")]),
        ("好的。向前走2米", "", [("好的。", "zh"), ("向前走2米", "zh")]),
        ("Apple 的意思是苹果。", "en", [("Apple", "en"), ("的意思是苹果。", "zh")]),
        ("唔該，say hello", "", [("唔該，", "yue"), ("say hello", "en")]),
        ("好。", "yue", [("好。", "yue")]),
        ("Say [[h@loU]]\x01", "", [("Say   h@loU", "en")]),
        (" ... 🙂", "", []),
    ],
)
def test_each_part_goes_to_its_own_voice(text, language, clauses):
    assert split_clauses(text, language) == [Clause(*each) for each in clauses]


@given(st.text("abc 12.,!?\n好的。，", max_size=400))
def test_clauses_lose_no_letter_and_stay_short(text):
    clauses = split_clauses(text)
    letters = [character for clause in clauses for character in clause.text if character.isalnum()]
    assert letters == [character for character in text if character.isalnum()]
    assert all(len(clause.text) <= LONGEST[clause.language] for clause in clauses)


@pytest.mark.parametrize("voice", ["piper", "pyttsx3"])
def test_each_voice_can_be_understood(whisper, voice):
    text = "Good morning. What is your name?"
    assert words(transcribe(synthesise(text, voice), whisper, None).text) == words(text)


def test_piper_says_a_thing_the_same_way_every_time():
    text = "This sentence is too long to be kept among the stock phrases."
    assert np.array_equal(synthesise(text), synthesise(text))


def test_mandarin_and_cantonese_sound_different(espeak):
    mandarin, cantonese = (espeak.render(Clause("你好", language)) for language in ("zh", "yue"))
    assert not np.array_equal(mandarin, cantonese)


@pytest.mark.parametrize("voice", ["piper", "pyttsx3"])
def test_slower_speech_takes_longer(voice):
    clause = Clause("I like green apples.", "en")
    with closing(Synthesiser(voice)) as synthesiser:
        assert len(synthesiser.render(clause, 0.7)) > 1.2 * len(synthesiser.render(clause))


def test_pyttsx3_never_cuts_a_clause_short(espeak):
    lengths = [len(espeak.start("en").render("Hello there.", "en", 1.0)) for _ in range(150)]
    assert min(lengths) > 0.95 * max(lengths)


@pytest.mark.parametrize("fault", [signal.SIGSTOP, signal.SIGKILL])
def test_a_hung_or_dead_engine_is_replaced_and_the_clause_is_whole(espeak, fault):
    engine = espeak.start("en")
    whole, broken = engine.render("Good morning.", "en", 1.0), engine.process
    broken.send_signal(fault)
    assert len(engine.render("Good morning.", "en", 1.0)) == pytest.approx(len(whole), rel=0.05)
    assert broken.poll() is not None


def test_a_stock_phrase_needs_no_engine():
    with closing(Synthesiser("pyttsx3")) as synthesiser:
        first = synthesiser.render(Clause("OK.", "en"))
    assert synthesiser.render(Clause("OK.", "en")) is first


@pytest.mark.parametrize(
    ("text", "voice", "cause"),
    [("a" * 5001, "piper", "limit"), ("...", "piper", "no words"), ("Hi", "bob", "no voice")],
)
def test_what_cannot_be_said_is_refused_with_the_cause(text, voice, cause):
    with pytest.raises(UserError, match=cause):
        synthesise(text, voice)


def test_a_damaged_voice_is_named_until_it_is_mended(tmp_path):
    whole = model_file(PIPER_NAMES["piper"])
    (tmp_path / "a.onnx").symlink_to(whole)
    (tmp_path / "a.onnx.json").write_text("{")
    with closing(Synthesiser(str(tmp_path / "a.onnx"))) as synthesiser:
        with pytest.raises(UserError, match=r"a\.onnx\.json is damaged"):
            synthesiser.render(Clause("OK.", "en"))
        assert "is damaged" in synthesiser.problem
        (tmp_path / "a.onnx.json").write_bytes(whole.with_suffix(".onnx.json").read_bytes())
        synthesiser.render(Clause("OK.", "en"))
        assert not synthesiser.problem
