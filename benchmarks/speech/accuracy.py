"""What is heard. Sound goes through the open microphone's path, endpointing included."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import baseline
import numpy as np
from scoring import reliability, share, word_error_rate, word_errors

from corpus import Corpus
from tutorbot_language.matcher import Matcher
from tutorbot_speech.asr.commands import Commands
from tutorbot_speech.asr.transcription import transcribe
from tutorbot_speech.audio.files import read_audio
from tutorbot_speech.recognisers import Recogniser, Transcript
from tutorbot_speech.sound import Samples, silence
from tutorbot_speech.testing.replay import Replay
from tutorbot_speech.tts.synthesis import synthesise

Results = Iterator[tuple[str, dict[str, Any]]]

SURE = 0.5  # the matcher's min_confidence


def turns(
    recogniser: Recogniser, commands: Commands, sound: Samples, lesson: bool
) -> list[Transcript]:
    replay = Replay(recogniser, commands)
    replay.room.answering = {"": ""} if lesson else {}
    return [heard.transcript for heard in replay.play(sound, silence(4))]


def learners(recogniser: Recogniser, corpus: Corpus) -> Results:
    commands, confidences = Commands(), []
    for group in ("child", "adult"):
        clips, truths = map(list, zip(*corpus.learners(group), strict=True))
        answers = [turns(recogniser, commands, clip, lesson=True) for clip in clips]
        texts = [" ".join(turn.text for turn in answer) for answer in answers]
        plain = [transcribe(clip, recogniser, commands).text for clip in clips]
        with tempfile.TemporaryDirectory() as scratch:
            theirs = baseline.transcribe(clips, Path(scratch))
        confidences += [
            (answer[0].confidence, not word_errors(truth, text))
            for answer, truth, text in zip(answers, truths, texts, strict=True)
            if answer
        ]
        yield (
            f"learners, {group}",
            {
                "word error rate in a lesson": word_error_rate(truths, texts),
                "word error rate of transcribe": word_error_rate(truths, plain),
                "word error rate of the baseline": word_error_rate(truths, theirs),
                "cut off": share([len(answer) > 1 for answer in answers]),
            },
        )
    yield "learners, confidence", reliability(confidences)


def _outcomes(
    matcher: Matcher, heard: list[Transcript], wanted: list[Any]
) -> tuple[bool, bool, bool]:
    """Whether the steps were right, right and sure, and wrong but carried out."""
    meant = [
        ([{"intent": step.intent, "slots": dict(step.slots)} for step in steps], turn.confidence)
        for turn in heard
        if (steps := matcher.match(turn.text).steps)
    ]
    moves = matcher.grammar.catalogue.moves
    done = [
        step for steps, sure in meant for step in steps if sure >= SURE or not moves(step["intent"])
    ]
    is_right = [step for steps, _ in meant for step in steps] == wanted
    return is_right, done == wanted, any(s not in wanted and moves(s["intent"]) for s in done)


def _summary(outcomes: list[tuple[bool, bool, bool]]) -> dict[str, str]:
    names = "right steps", "right, with no question first", "wrong motions"
    return {
        name: share(list(each))
        for name, each in zip(names, zip(*outcomes, strict=True), strict=True)
    }


def orders(recogniser: Recogniser, corpus: Corpus) -> Results:
    path = Path(__file__).with_name("coffee.yaml")
    commands, matcher = Commands(path), Matcher.load(path)
    for name, snr_db in (("clean", None), ("kitchen noise at 9 dB", 9.0)):
        outcomes = [
            _outcomes(
                matcher,
                turns(recogniser, commands, sound, lesson=False),
                [{"intent": "orderDrink", "slots": slots}],
            )
            for sound, slots in corpus.orders(snr_db)
        ]
        yield f"orders, {name}", _summary(outcomes)


def classroom(recogniser: Recogniser, corpus: Corpus, spoken: Path | None) -> Results:
    commands, matcher = Commands(), Matcher.load()

    def outcome(row: dict[str, Any]) -> tuple[bool, bool, bool]:
        if spoken and (recording := spoken / f"{row['line']}.wav").exists():
            sound = read_audio(recording)
        else:
            sound = synthesise(row["text"], language=row["lang"])
        hiss = np.random.default_rng(0).normal(0, 1e-3, len(sound)).astype(np.float32)
        return _outcomes(matcher, turns(recogniser, commands, sound + hiss, False), row["steps"])

    for language in ("en", "zh", "yue"):
        rows = corpus.sentences(language, are_commands=True)
        typed = [_outcomes(matcher, [Transcript(r["text"], "", 1)], r["steps"])[0] for r in rows]
        results = _summary([outcome(row) for row in rows]) | {"right when typed": share(typed)}
        yield f"classroom commands, {language}", results
    others = [outcome(row)[2] for row in corpus.sentences("en", are_commands=False)]
    yield "classroom talk that is no command, en", {"wrong motions": share(others)}
