"""Draws drafts in rounds, and keeps the best that passes the gate."""

import math
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

import numpy as np

from tutorbot_generator.backends import Backend
from tutorbot_generator.gate import Gate, Rating, means_well
from tutorbot_generator.levels import Level
from tutorbot_generator.model import Model
from tutorbot_generator.names import draw_cast
from tutorbot_generator.sampler import Draft, Plan, Sampler
from tutorbot_generator.tokens import render
from tutorbot_generator.weights import Floats
from tutorbot_runtime.errors import UserError

DRAFTS_A_ROUND = 32
ROUNDS = 4
# A draft that costs less than the first is taken at once, and each round asks a little less.
# One with more doubt than the last is never taken.
SURE, PATIENCE, DOUBTFUL = -2.3, 0.3, 0.7
# The latest sentences are never repeated; older ones only at a cost.
FRESH, REMEMBERED, REPEAT = 60, 4000, 1.5

T = TypeVar("T")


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
        self.gate = Gate(model, self.sampler, level)
        self.temperature = temperature
        # Greedy writing leaves nothing to chance, names included.
        self.rng = np.random.default_rng(seed if temperature else 0)
        self._recent: OrderedDict[tuple[str, ...], None] = OrderedDict()

    def sample(self, plans: Sequence[Plan], state: Floats | None = None) -> list[Draft]:
        return self.sampler.sample(plans, self.rng, self.temperature, careful=True, state=state)

    def best_first(
        self,
        draw_round: Callable[[int], Iterable[Draft]],
        cost: Callable[[Rating], float | None],
        spell: Callable[[Draft], str | None],
        turn: str = "",
    ) -> Iterator[str]:
        """`cost` is added to a draft's doubt, and `spell` gives its text. Either may refuse it.

        With `turn`, the drafts are replies to it.
        """
        seen = set(islice(reversed(self._recent), FRESH))
        waiting: list[tuple[float, Draft]] = []
        # A learner waits for a reply, and a stock one will do.
        rounds = ROUNDS // 2 if turn else ROUNDS
        for number in range(rounds):
            drafts = {
                _words(draft): draft for draft in draw_round(number) if _words(draft) not in seen
            }
            seen.update(drafts)
            for rating in self.gate.rate(list(drafts.values()), turn):
                if rating.doubt < DOUBTFUL and (extra := cost(rating)) is not None:
                    repeated = _words(rating.draft) in self._recent
                    waiting.append((rating.doubt + extra + REPEAT * repeated, rating.draft))
            waiting.sort(key=lambda entry: -entry[0])
            limit = SURE + PATIENCE * number if number < rounds - 1 else math.inf
            while waiting and waiting[-1][0] < limit:
                _, draft = waiting.pop()
                if (text := spell(draft)) and (text,) not in seen and means_well(text):
                    self._remember([text])
                    self._remember(_words(draft))
                    yield text

    def spell(self, tokens: Sequence[str], said: dict[str, str], before: str = "") -> str:
        """The text, with names drawn, and with each token in `said` replaced."""
        return render(tokens, draw_cast(self.rng, said), before)

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.rng.integers(len(options)))]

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


def _words(draft: Draft) -> tuple[str, ...]:
    """Other names or another mark do not make another sentence."""
    return tuple("<" if token.startswith("<") else token for token in draft.tokens[:-1])
