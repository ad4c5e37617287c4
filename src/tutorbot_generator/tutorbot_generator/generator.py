"""Sentences that a teacher would use, written by the level's LSTM."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from tutorbot_generator.backends import load_backend
from tutorbot_generator.continuation import continue_text
from tutorbot_generator.keywords import clean_keyword, is_fit_to_say
from tutorbot_generator.levels import level_named
from tutorbot_generator.model import Model, available_levels, model_path
from tutorbot_generator.replies import reply
from tutorbot_generator.request import Request, Sentence
from tutorbot_generator.sentences import gated_sentence, gated_texts, raw_sentence
from tutorbot_generator.writer import Writer

__all__ = ["Generator", "Sentence", "available_levels"]

TEMPERATURE = 0.7


class Generator:
    """The same seed and the same calls give the same text. Use one generator from one thread."""

    def __init__(
        self,
        level: str,
        *,
        seed: int | None = None,
        backend: str = "onnx",
        temperature: float = TEMPERATURE,
        model_file: Path | None = None,
    ) -> None:
        model = Model.load(model_file or model_path(level))
        self._writer = Writer(
            model, load_backend(backend, model), level_named(level), seed, temperature
        )

    def sentence(
        self,
        *,
        keyword: str | None = None,
        topic: str | None = None,
        kind: str | None = None,
        grammar: str | None = None,
        gated: bool = True,
    ) -> Sentence:
        """A keyword that is unfit for a child gets a sentence from the bank, without it."""
        write = gated_sentence if gated else raw_sentence
        required = None if keyword is None else clean_keyword(keyword)
        return write(self._writer, Request.of(kind, grammar, topic), required)

    def statements(self, keyword: str, grammar: str = "", fewest_words: int = 0) -> Iterator[str]:
        """The network's own, the best first, for a caller that has checks of its own."""
        word = clean_keyword(keyword)
        request = replace(Request.of("statement", grammar or None), fewest_words=fewest_words)
        if is_fit_to_say(word, self._writer.vocabulary):
            yield from gated_texts(self._writer, request, word)

    def knows_well(self, word: str) -> bool:
        vocabulary = self._writer.vocabulary
        return word in vocabulary and not vocabulary.is_rare(word)

    def reply(self, learner_text: str, *, kind: str | None = None) -> Sentence:
        """By default a question, or a statement if the learner asked one."""
        return reply(self._writer, learner_text, Request.of(kind).kind)

    def continuation(
        self, prompt: str, words: int | None = None, *, gated: bool = True
    ) -> Sentence:
        """The prompt and `words` more words; without `words`, up to the end of a sentence."""
        return continue_text(self._writer, prompt, words, gated)
