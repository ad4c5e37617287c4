"""Whisper: English and Chinese, with no need to say which."""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from tutorbot_language.text import has_chinese, join, words
from tutorbot_runtime.errors import UserError
from tutorbot_speech.asr.commands import Commands
from tutorbot_speech.asr.script import in_script
from tutorbot_speech.asr.whisper.bias import Bias
from tutorbot_speech.asr.whisper.lexicon import Lexicon
from tutorbot_speech.asr.whisper.network import Network, Tokens, TokenTree
from tutorbot_speech.asr.whisper.search import Hypothesis, search
from tutorbot_speech.asr.whisper.weights import DEFAULT_MODEL, model_folder
from tutorbot_speech.recognisers import Choice, Transcript
from tutorbot_speech.sound import RATE, Samples, silence

# Whisper could take 30 s, but skips more sentences the longer the section.
SECTION_S = 14
# How far Whisper's first guess at the language counts, since an accent sways it.
FIRST_GUESS = 0.6
NO_SPEECH = 0.55
GARBLED = 0.7
# Whisper goes on in the manner of what came before: here, simple English with its errors left in.
LEARNER = " My sister like the red one. Yesterday we go to the park. I can see two cats."
# Slope and offset in log odds, from Whisper's own probability to the share that proves right.
# For commands an error weighs ten times as much, because it would move the robot.
COMMAND_CALIBRATION = (0.46, 0.6)
OPEN_CALIBRATION = (0.75, 0.05)
TOKENS_A_SECOND = 9
MULTILINGUAL_TOKENS = 51865


@lru_cache(2)
def _bias(commands: Commands) -> Bias:
    return Bias(commands.bigrams)


class Whisper:
    def __init__(self, choice: Choice) -> None:
        self._choice = choice
        folder = model_folder(choice.model or DEFAULT_MODEL)
        try:
            self._network = Network(folder, choice.threads)
            self._lexicon = Lexicon(folder, self._network.config["suppress_tokens"])
        except Exception as error:  # onnxruntime and tokenizers raise nothing narrower.
            raise UserError(f"Whisper is damaged: delete {folder} to fetch it again") from error
        self._is_multilingual = self._network.config["vocab_size"] >= MULTILINGUAL_TOKENS

    def begin(self, commands: Commands | None, in_lesson: bool) -> "_Decoding":
        language = "en" if in_lesson or not self._is_multilingual else self._choice.language
        if commands:
            _bias(commands)  # Made now, while the speaker is still talking.
        return _Decoding(lambda sound, is_stale: self._hear(sound, language, commands, is_stale))

    def _hear(
        self, sound: Samples, language: str, commands: Commands | None, is_stale: Callable[[], bool]
    ) -> Transcript:
        tree = self._network.encode(sound)
        heads, no_speech = self._first_guess(tree, language, is_biased=commands is not None)
        limit = 6 + round(TOKENS_A_SECOND * len(sound) / RATE)

        def read(heads: dict[Tokens, float], bias: Bias | None) -> Hypothesis:
            if not bias:
                heads = {self._prompted(head): score for head, score in heads.items()}
            return search(tree, self._lexicon, heads, limit, bias, is_stale)

        if commands and no_speech < NO_SPEECH:
            transcript = self._transcript(read(heads, _bias(commands)), COMMAND_CALIBRATION)
            if commands.is_meant(transcript.text):
                return transcript
        # Anything but a command is heard afresh, since the bias would only distort it.
        reading = read(heads, None)
        if language == "auto" and reading.head == self._head("zh") and reading.fluency < GARBLED:
            # A strong accent passes for Chinese, but then makes no sense as Chinese.
            english = read({self._head("en"): 0.0}, None)
            reading = max(reading, english, key=lambda each: each.fluency)
        transcript = self._transcript(reading, OPEN_CALIBRATION)
        return (
            Transcript() if no_speech >= NO_SPEECH and transcript.confidence < 0.25 else transcript
        )

    def _first_guess(
        self, tree: TokenTree, language: str, is_biased: bool
    ) -> tuple[dict[Tokens, float], float]:
        """The heads worth searching, with their scores, and the chance that nobody spoke."""
        heads = [self._head(each) for each in (["en", "zh"] if language == "auto" else [language])]
        # The heads ride along, which saves the biased search its first call.
        logits = tree.next_logits([heads[0][:1], *heads * is_biased])[0]
        shares = np.exp(logits - logits.max())
        no_speech = shares[self._lexicon.special("notimestamps") - 1] / shares.sum()
        return {head: FIRST_GUESS * float(logits[head[1]]) for head in heads}, float(no_speech)

    def _transcript(self, reading: Hypothesis, calibration: tuple[float, float]) -> Transcript:
        spelt = b"".join(map(self._lexicon.spelling, reading.tokens))
        text = in_script(spelt.decode(errors="ignore").strip(), self._choice.script)
        if not words(text):
            return Transcript()
        heard = self._words(reading)
        # A reading that never ended has lost its way.
        ending = reading.chances[-1] if reading.is_complete else 0.0
        chance = min(max(ending * math.prod(chance for _, chance in heard), 1e-9), 0.999)
        slope, offset = calibration
        confidence = 1 / (1 + math.exp(-slope * math.log(chance / (1 - chance)) - offset))
        chinese = "yue" if self._choice.language == "yue" else "zh"
        return Transcript(text, chinese if has_chinese(text) else "en", confidence, heard)

    def _head(self, language: str) -> Tokens:
        task = ["en" if language == "en" else "zh", "transcribe"] * self._is_multilingual
        return tuple(map(self._lexicon.special, ["startoftranscript", *task, "notimestamps"]))

    def _prompted(self, head: Tokens) -> Tokens:
        if head != self._head("en"):
            return head
        return (self._lexicon.special("startofprev"), *self._lexicon.encode(LEARNER), *head)

    def _words(self, reading: Hypothesis) -> tuple[tuple[str, float], ...]:
        found: list[tuple[bytes, float]] = []
        for token, chance in zip(reading.tokens, reading.chances, strict=True):
            letters = self._lexicon.letters(token)
            # A byte from 0xC0 up begins a character, which in Chinese counts as a word.
            if letters and (not found or letters[0] == ord(" ") or letters[0] >= 0xC0):
                found.append((letters, chance))
            elif letters:
                found[-1] = found[-1][0] + letters, found[-1][1] * chance
        script = self._choice.script
        return tuple((in_script(w.decode(errors="ignore").strip(), script), p) for w, p in found)


class _Decoding:
    """Hears a long turn in sections, cut where it is quietest."""

    def __init__(self, hear: Callable[[Samples, Callable[[], bool]], Transcript]) -> None:
        self._hear = hear
        self._pieces = [silence(0)]
        self._sections: list[Transcript] = []

    def feed(self, samples: Samples) -> str:
        self._pieces.append(samples)
        return ""

    def result(self, is_stale: Callable[[], bool]) -> Transcript:
        sound = np.concatenate(self._pieces)
        while len(sound) > (SECTION_S + 2) * RATE:
            tenths = sound[: SECTION_S * RATE].reshape(-1, RATE // 10)
            loudness = np.convolve((tenths**2).mean(axis=1), np.ones(3), "same")
            half = len(loudness) // 2
            cut = round((half + int(loudness[half:-1].argmin()) + 0.5) * RATE / 10)
            self._sections.append(self._hear(sound[:cut], is_stale))
            sound = sound[cut:]
            self._pieces = [sound]
        parts = [part for part in [*self._sections, self._hear(sound, is_stale)] if part.text]
        if not parts:
            return Transcript()
        return Transcript(
            join([part.text for part in parts]),
            max(parts, key=lambda part: len(part.words)).language,
            math.prod(part.confidence for part in parts),
            tuple(word for part in parts for word in part.words),
        )
