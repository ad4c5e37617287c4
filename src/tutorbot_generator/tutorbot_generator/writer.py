"""Draws drafts in rounds, and keeps the best that passes the gate."""

import math
from collections import OrderedDict
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from tutorbot_english.words import indefinite_article
from tutorbot_generator.backends import Backend
from tutorbot_generator.gate import DOUBTFUL, SURE, Gate, Rating, means_well
from tutorbot_generator.levels import Level
from tutorbot_generator.model import Model
from tutorbot_generator.names import draw_cast
from tutorbot_generator.sampler import Draft, Sampler
from tutorbot_generator.tokens import render
from tutorbot_runtime.errors import UserError

DRAFTS_A_ROUND = 48
ROUNDS = 5
# Gated drafts never take a word that is this much less likely than the best.
FLOOR = 0.02
REMEMBERED = 2000


class Writer:
    def __init__(
        self, model: Model, backend: Backend, level: Level, seed: int | None, temperature: float
    ) -> None:
        if not (math.isfinite(temperature) and temperature >= 0):
            raise UserError("the temperature must be a number, 0 or more")
        if seed is not None and seed < 0:
            raise UserError("the seed must be 0 or more")
        self.level = level
        self.vocabulary = model.vocabulary
        self.sampler = Sampler(model, backend)
        self.gate = Gate(model, level)
        self.temperature = temperature
        # Greedy writing leaves nothing to chance, names included.
        self.rng = np.random.default_rng(seed if temperature else 0)
        self._recent: OrderedDict[tuple[str, ...], None] = OrderedDict()

    def best(
        self,
        draw_round: Callable[[int], Iterable[Draft]],
        spell: Callable[[Draft], str | None],
        cost: Callable[[Rating], float],
    ) -> tuple[Draft, str] | None:
        """`spell` gives a draft's text, or None to refuse it. `cost` is added to its doubt."""
        seen = set()
        waiting: list[tuple[float, Draft]] = []
        for number in range(ROUNDS):
            for draft in draw_round(number):
                words = tuple(draft.tokens[:-1])
                if words not in seen and words not in self._recent:
                    seen.add(words)
                    rating = self.gate.rate(draft)
                    if rating.doubt < DOUBTFUL:
                        waiting.append((rating.doubt + cost(rating), draft))
            waiting.sort(key=lambda entry: -entry[0])
            limit = SURE + 0.15 * number if number < ROUNDS - 1 else math.inf
            while waiting and waiting[-1][0] < limit:
                _, draft = waiting.pop()
                if (
                    not self.gate.objection(draft.tokens)
                    and (text := spell(draft))
                    and means_well(text)
                ):
                    self._remember(draft.tokens[:-1])
                    return draft, text
        return None

    def spell(self, tokens: Sequence[str], said: dict[str, str], before: str = "") -> str:
        """The text, with names drawn, and with each token in `said` replaced."""
        cast = draw_cast(self.rng, said)
        words = list(tokens)
        for index, token in enumerate(words[1:]):
            if words[index] in ("a", "an"):
                words[index] = indefinite_article(cast.get(token, token))
        return render(words, cast, before)

    def pick(self, options: Sequence[str]) -> str:
        return options[self.rng.integers(len(options))]

    def pick_fresh(self, sentences: Sequence[str]) -> str:
        """A written sentence that has not been used lately, or the one used longest ago."""
        fresh = [text for text in sentences if (text,) not in self._recent]
        text = (
            self.pick(fresh)
            if fresh
            else next(key[0] for key in self._recent if key[0] in sentences)
        )
        self._remember([text])
        return text

    def _remember(self, words: Sequence[str]) -> None:
        self._recent[key := tuple(words)] = None
        self._recent.move_to_end(key)
        if len(self._recent) > REMEMBERED:
            self._recent.popitem(last=False)
