import numpy as np
import pytest

from tutorbot_language.text import words
from tutorbot_speech.asr.alignment import align
from tutorbot_speech.asr.segmentation import Phrase
from tutorbot_speech.asr.turns import TurnInProgress
from tutorbot_speech.asr.wake_phrase import after_wake_phrase
from tutorbot_speech.recognisers import Deaf, Transcript
from tutorbot_speech.sound import RATE, silence

SURE = 0.5


def said(turns):
    return [" ".join(words(turn.transcript.text)) for turn in turns]


def test_a_complete_command_is_answered_sooner_than_other_talk(microphone, spoken):
    (turn,) = microphone.play(spoken("Go to the window.", 0.6))
    assert said([turn]) == ["go to the window"]
    assert turn.transcript.confidence > SURE
    assert turn.ended == pytest.approx(microphone.now - 0.6, abs=0.15)
    assert not microphone.play(spoken(2, "I like apples.", 0.7))
    assert said(microphone.play(silence(0.6))) == ["i like apples"]


def test_a_correction_after_a_short_pause_stays_with_its_command(microphone, spoken):
    (text,) = said(microphone.play(spoken("Go to the door.", 0.3, "No, go to the window.", 2)))
    assert text.startswith("go to the door")
    assert text.endswith("window")


def test_a_late_correction_needs_no_wake_phrase_and_is_passed_on_from_its_first_words(
    microphone, spoken
):
    microphone.room.wake_phrase = "hello robot"
    turns = microphone.play(spoken("Hello robot, go to the door.", 1.0, "Sorry, the window.", 2))
    assert said(turns) == ["go to the door", "sorry the window"]
    partials = [each for each in microphone.heard if not each.is_final]
    assert partials[0].turn == turns[1].turn


def test_a_learner_who_has_said_the_expected_words_is_not_waited_for(microphone, spoken):
    microphone.room.answering[""] = "I like apples."
    assert said(microphone.play(spoken("I like apples.", 1.1))) == ["i like apples"]


def test_each_word_is_placed_in_the_turns_sound(microphone, spoken):
    microphone.room.answering[""] = ""
    (turn,) = microphone.play(spoken("My brother likes", 1.0, "playing football.", 2.2))
    placed = {word.text: word for word in align(turn.transcript, turn.phrases)}
    assert list(placed) == ["my", "brother", "likes", "playing", "football"]
    assert placed["likes"].end_s < turn.phrases[0].length_s < placed["playing"].start_s
    sound = np.concatenate([frame for phrase in turn.phrases for frame in phrase.frames])
    spans = [slice(round(w.start_s * RATE), round(w.end_s * RATE)) for w in placed.values()]
    assert sum((sound[span] ** 2).sum() for span in spans) > 0.95 * (sound**2).sum()


def test_a_distance_may_follow_a_pause(microphone, spoken):
    (text,) = said(microphone.play(spoken("Move forward,", 0.6, "fifty centimetres.", 2)))
    assert "forward 50" in text


def test_a_hesitating_learner_is_waited_for(microphone, spoken):
    microphone.room.answering[""] = ""
    sound = spoken("My brother likes", 1.4, "playing football and", 2.4, "swimming.", 2.2)
    assert said(microphone.play(sound)) == ["my brother likes playing football and swimming"]


def test_a_learners_errors_are_not_mended(microphone, spoken):
    microphone.room.answering[""] = ""
    assert said(microphone.play(spoken("He go to school yesterday.", 2.2))) == [
        "he go to school yesterday"
    ]


def test_noise_and_silence_give_nothing(microphone):
    random = np.random.default_rng(0)
    seconds = np.arange(3 * RATE) / RATE
    knocks = random.normal(0, 0.3, len(seconds)) * np.exp(-(seconds % 0.4) * 30)
    tune = 0.3 * np.sin(2 * np.pi * seconds * (330 + 110 * (seconds // 0.3 % 3)))
    hiss = random.normal(0, 0.05, len(seconds))
    microphone.play(np.concatenate([knocks, tune, hiss, silence(3)]).astype(np.float32))
    assert microphone.heard == []


def test_talk_in_the_background_does_not_hold_a_turn_open(microphone, spoken):
    sound = spoken("Go to the window.", 1.2)
    chatter = spoken("and then we all went down to the river to look for frogs and little fish")
    sound[RATE // 2 :] += 0.03 * chatter[: len(sound) - RATE // 2]
    assert said(microphone.play(sound)) == ["go to the window"]


def test_a_turn_that_never_pauses_is_ended_and_doubted(microphone, spoken):
    first, *_ = microphone.play(np.tile(spoken("and the boy ran down the long road"), 14))
    assert first.transcript.confidence < SURE


def test_a_wake_phrase_is_needed_for_all_but_stop(microphone, spoken):
    microphone.room.wake_phrase = "hello robot"
    assert not microphone.play(spoken("Go to the window.", 2))
    assert said(microphone.play(spoken("Stop.", 2))) == ["stop"]
    assert said(microphone.play(spoken("Hello robot, go to the door.", 2))) == ["go to the door"]
    turns = microphone.play(spoken("Hello robot.", 2.5, "Look at the table.", 2, "Go home.", 2))
    assert said(turns) == ["look at the table"]


def test_words_that_make_no_turn_are_passed_on_as_overheard(microphone, spoken):
    microphone.room.on_overheard = (overheard := []).append
    reply = "Listen to the word."
    assert not microphone.robot_says([(reply, silence(3))], spoken(0.3, "My father hits me.", 4))
    microphone.room.wake_phrase = "hello robot"
    assert not microphone.play(spoken("I cannot breathe.", 2))
    assert said(overheard) == ["my father hits me", "i cannot breathe"]


@pytest.mark.parametrize(
    ("text", "phrase", "rest"),
    [
        ("Hey, Tudor bot! Wave.", "hey tutorbot", "Wave."),
        ("小機器人，揮手", "小机器人", "揮手"),
        ("Hey, Tom. Wave.", "hey tutorbot", None),
        ("", "hey tutorbot", None),
    ],
)
def test_a_wake_phrase_is_found_however_it_is_spelt(text, phrase, rest):
    assert after_wake_phrase(text, phrase) == rest


@pytest.mark.parametrize(
    ("clear_frames", "confidence", "is_noise"), [(2, 0.1, True), (2, 0.8, False), (9, 0.1, False)]
)
def test_only_unsure_words_in_a_faint_sound_are_noise(clear_frames, confidence, is_noise):
    turn = TurnInProgress(
        Deaf(), False, 0, 0, transcript=Transcript("Come here.", "en", confidence)
    )
    for frames in (1, clear_frames - 1):
        turn.feed(Phrase([silence(0.1)], 0, 0, False, False, clear_frames=frames))
    assert turn.is_noise == is_noise
