"""What must not be heard: noise, silence and the robot's own voice. And "stop" over that voice."""

import itertools

import numpy as np
from accuracy import Results
from scoring import share

from corpus import Corpus
from tutorbot_speech.asr.commands import Commands
from tutorbot_speech.recognisers import Recogniser
from tutorbot_speech.sound import RATE, silence
from tutorbot_speech.testing.replay import Replay, echo_of
from tutorbot_speech.tts.clauses import split_clauses
from tutorbot_speech.tts.synthesis import synthesise

OTHER_VOICE = "en_US-ljspeech-medium"
STORY = "Yesterday we visited the museum, and then we had lunch in the park near the river."
REPLIES = ["Say stop to stop me.", "I can open the drawer.", "好的。请再说一遍。", STORY]


def _spoken(text: str) -> list[tuple[str, np.ndarray]]:
    return [(clause.text, synthesise(clause.text)) for clause in split_clauses(text)]


def false_turns(recogniser: Recogniser, corpus: Corpus) -> Results:
    commands, kitchen = Commands(), corpus.noise()
    hiss = np.random.default_rng(0).normal(0, 0.02, len(kitchen)).astype(np.float32)
    hum = 0.05 * np.sign(np.sin(np.arange(len(kitchen)) * (2 * np.pi * 50 / RATE)))
    noises = [kitchen, np.clip(kitchen * 10, -1, 1), hiss, hum.astype(np.float32), silence(120)]
    counts = {"ten minutes of noise and silence": len(Replay(recogniser, commands).play(*noises))}
    texts = REPLIES + [row["text"] for row in corpus.sentences("en", are_commands=True)]
    replies = [_spoken(text) for text in texts]
    cases = [
        ("ten minutes of its own voice", 600, True, 0.05),
        ("two minutes of it 0.3 s late, with no echo cancelling", 120, False, 0.3),
    ]
    for name, seconds, cancels_echo, delay_s in cases:
        replay = Replay(recogniser, commands, cancels_echo)
        end = replay.now + seconds * (0.1 if corpus.limit else 1)
        for clauses in itertools.cycle(replies):
            if replay.now > end:
                break
            replay.robot_says(clauses, echo_of(np.concatenate([s for _, s in clauses]), delay_s))
        counts[name] = len(replay.heard)
    yield "utterances from", counts


def stop_over_speech(recogniser: Recogniser) -> Results:
    commands, story = Commands(), _spoken(STORY)
    voice = np.concatenate([sound for _, sound in story])
    stops = [synthesise(text, OTHER_VOICE) for text in ("Stop!", "Robot, stop.", "Stop it!")]
    results = {}
    for name, gain in (("as loud as the echo", 0.7), ("10 dB below the echo", 0.22)):
        replay, heard = Replay(recogniser, commands), []
        replay.robot_says(story, echo_of(voice))
        for stop, at_s in itertools.product(stops, (0.3, 1.1, 1.9, 2.7)):
            microphone = echo_of(voice)
            microphone[round(at_s * RATE) :][: len(stop)] += stop * gain
            turns = replay.robot_says(story, microphone)
            heard.append(any(commands.asks_to_stop(turn.transcript.text) for turn in turns))
        results[name] = share(heard)
    yield '"stop" heard while the robot speaks', results
