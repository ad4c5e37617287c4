"""Draws a batch of sentences word by word, from either backend."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from tutorbot_english.words import END_MARKS
from tutorbot_generator.backends import Backend
from tutorbot_generator.model import Model
from tutorbot_generator.steering import CONTEXT_WORDS, controls
from tutorbot_generator.vocabulary import KEYWORD, NONE, START
from tutorbot_generator.weights import Floats, Ids

LONGEST_SENTENCE = 30
# Below this, dividing by the temperature would overflow, and only the best word has any chance.
_COLDEST = 1e-4


@dataclass(frozen=True)
class Plan:
    """How one sentence is steered. A keyword of several words is written without a break."""

    controls: Sequence[int]
    keyword: Sequence[str] = ()


@dataclass
class Draft:
    plan: Plan
    given: int = 0  # how many of the tokens are the caller's opening
    tokens: list[str] = field(default_factory=list)
    # Of each word that the network chose itself, at temperature 1.
    log_probabilities: list[float] = field(default_factory=list)


def draw(
    logits: Floats, temperature: float, floor: float, rng: np.random.Generator
) -> tuple[Ids, Floats]:
    """A word for each row, and its log-probability.

    Words less than `floor` times as likely as the best are never drawn. Overwrites `logits`.
    """
    logits -= logits.max(axis=1, keepdims=True)
    likelihood = np.exp(logits)
    if temperature < _COLDEST:
        chosen = logits.argmax(axis=1)
    else:
        # Few words are above the floor, so the rest of the work is done on those alone.
        places = np.flatnonzero(likelihood > floor)
        totals = np.exp(logits.ravel()[places].astype(np.float64) / temperature).cumsum()
        ends = places.searchsorted(np.arange(1, len(logits) + 1) * logits.shape[1]) - 1
        bounds = np.concatenate([[0.0], totals[ends]])
        picks = totals.searchsorted(rng.uniform(bounds[:-1], bounds[1:]), "right")
        chosen = places[np.minimum(picks, ends)] % logits.shape[1]
    return chosen, logits[np.arange(len(logits)), chosen] - np.log(likelihood.sum(axis=1))


class Sampler:
    def __init__(self, model: Model, backend: Backend) -> None:
        self._backend = backend
        self._vocabulary = model.vocabulary
        self._blank = np.zeros((1, 4 * model.training["units"]), np.float32)

    def read(self, context: Sequence[str]) -> Floats:
        """The state after hearing what came before."""
        state, none, free = (
            self._blank,
            np.array([NONE], np.int32),
            np.array([controls()], np.int32),
        )
        for token in self._vocabulary.encode(context[-CONTEXT_WORDS:]):
            _, state = self._backend.step(np.array([token], np.int32), none, free, state)
        return state

    def sample(
        self,
        plans: Sequence[Plan],
        rng: np.random.Generator,
        temperature: float,
        floor: float = 0.0,
        *,
        state: Floats | None = None,
        opening: Sequence[str] = (),
    ) -> list[Draft]:
        """A sentence for each plan. All begin with `opening`; one that runs on is cut short."""
        vocabulary = self._vocabulary
        drafts = [Draft(plan, len(opening)) for plan in plans]
        active = [(draft, list(opening)) for draft in drafts]
        state = np.repeat(self._blank if state is None else state, len(plans), axis=0)
        tokens = np.full(len(plans), START, np.int32)
        keywords = np.array(
            [vocabulary.ids[plan.keyword[0]] if plan.keyword else NONE for plan in plans], np.int32
        )
        steering = np.array([plan.controls for plan in plans], np.int32)
        for _ in range(len(opening) + LONGEST_SENTENCE):
            logits, state = self._backend.step(tokens, keywords, steering, state)
            logits[:, :KEYWORD] = -np.inf
            logits[keywords == NONE, KEYWORD] = -np.inf
            chosen, scores = draw(logits, temperature, floor, rng)
            going = []
            for row, (draft, owed) in enumerate(active):
                if not owed:
                    draft.log_probabilities.append(float(scores[row]))
                    if chosen[row] in (KEYWORD, keywords[row]):
                        owed += draft.plan.keyword
                        keywords[row] = NONE
                token = owed.pop(0) if owed else vocabulary.tokens[chosen[row]]
                draft.tokens.append(token)
                [tokens[row]] = vocabulary.encode([token])
                if token not in END_MARKS:
                    going.append(row)
            if not going:
                break
            if len(going) < len(active):
                active = [active[row] for row in going]
                tokens, keywords, steering, state = (
                    array[going] for array in (tokens, keywords, steering, state)
                )
        return drafts
