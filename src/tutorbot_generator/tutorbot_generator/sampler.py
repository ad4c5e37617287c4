"""Draws a batch of sentences word by word, from either backend."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from tutorbot_english.words import END_MARKS
from tutorbot_generator.backends import Backend
from tutorbot_generator.model import Model
from tutorbot_generator.steering import CONTEXT_WORDS, controls
from tutorbot_generator.vocabulary import KEYWORD, NONE, START
from tutorbot_generator.weights import Floats, Ids

LONGEST_SENTENCE = 30
# Careful drafts never take a word that is this much less likely than the best.
FLOOR = 2e-4
# They shun a word that never followed the last two in training.
NEW_TRIPLE = 0.1
# Below this, dividing by the temperature could overflow, and only the best word has any chance.
_COLDEST = 1e-4


@dataclass(frozen=True)
class Plan:
    """How one sentence is steered. A keyword of several words is written without a break."""

    controls: Sequence[int]
    keyword: Sequence[str] = ()
    opening: Sequence[str] = ()
    said: str | None = None  # what the keyword stands in for

    @property
    def stand_ins(self) -> dict[str, str]:
        return {self.keyword[0]: self.said} if self.said else {}


@dataclass(frozen=True)
class Draft:
    plan: Plan
    tokens: list[str]
    given: int = 0  # how many of the tokens are the user's own, and not to be judged


def draw(
    logits: Floats,
    temperature: float,
    rng: np.random.Generator,
    weigh: Callable[[Ids, Ids], Floats] | None = None,
) -> Ids:
    """A word for each row. `weigh` scales the chances of (rows, words) above the floor."""
    if temperature < _COLDEST:
        greedy: Ids = logits.argmax(axis=1)
        return greedy
    logits = logits - logits.max(axis=1, keepdims=True)
    if weigh is None:
        # Closed words stay closed even at a temperature that flattens everything else.
        totals = np.exp(logits / np.float32(min(temperature, 1e6))).cumsum(axis=1)
        targets = rng.random((len(logits), 1), np.float32) * totals[:, -1:]
        drawn: Ids = (totals > targets).argmax(axis=1)
        return drawn
    # Few words are above the floor, so the work is done on those alone.
    rows, words = np.divmod(np.flatnonzero(logits > np.float32(np.log(FLOOR))), logits.shape[1])
    chances = np.exp(logits[rows, words].astype(np.float64) / temperature) * weigh(rows, words)
    running = chances.cumsum()
    ends = rows.searchsorted(np.arange(len(logits)), "right") - 1
    bounds = np.concatenate([[0.0], running[ends]])
    picks = running.searchsorted(rng.uniform(bounds[:-1], bounds[1:]), "right")
    careful: Ids = words[np.minimum(picks, ends)]
    return careful


class Sampler:
    def __init__(self, model: Model, backend: Backend) -> None:
        self._backend = backend
        self._vocabulary = model.vocabulary
        self._phrases = model.phrases
        self._blank = np.zeros((1, 4 * model.training["units"]), np.float32)

    def read(self, context: Sequence[str]) -> Floats:
        """The state after hearing what came before."""
        state = self._blank
        for token in self._vocabulary.encode(context[-CONTEXT_WORDS:]):
            _, state = self._unsteered_step(np.array([token], np.int32), state)
        return state

    def score(self, sentences: Sequence[Sequence[str]]) -> list[Floats]:
        """The log-probability of each token of each sentence, with no steering."""
        ids = np.insert(self._vocabulary.encode_all(sentences).T.copy(), 0, START, axis=0)
        state = np.repeat(self._blank, len(sentences), axis=0)
        scores = np.empty(ids[1:].shape, np.float32)
        for place, targets in enumerate(ids[1:]):
            logits, state = self._unsteered_step(ids[place], state)
            logits -= logits.max(axis=1, keepdims=True)
            written = logits[np.arange(len(sentences)), targets]
            scores[place] = written - np.log(np.exp(logits).sum(axis=1))
        return [row[: len(sentence)] for row, sentence in zip(scores.T, sentences, strict=True)]

    def sample(
        self,
        plans: Sequence[Plan],
        rng: np.random.Generator,
        temperature: float,
        *,
        careful: bool = False,
        state: Floats | None = None,
    ) -> list[Draft]:
        """A sentence for each plan. One that runs on is cut short."""
        vocabulary = self._vocabulary
        drafts = [Draft(plan, []) for plan in plans]
        active = [(draft, list(draft.plan.opening)) for draft in drafts]
        state = np.repeat(self._blank if state is None else state, len(plans), axis=0)
        tokens = np.full(len(plans), START, np.int32)
        earlier = tokens.copy()
        firsts = [vocabulary.ids[plan.keyword[0]] if plan.keyword else NONE for plan in plans]
        keywords = np.array(firsts, np.int32)
        steering = np.array([plan.controls for plan in plans], np.int32)
        for _ in range(max(len(plan.opening) for plan in plans) + LONGEST_SENTENCE):
            logits, state = self._backend.step(tokens, keywords, steering, state)
            logits[:, :KEYWORD] = -np.inf
            logits[:, KEYWORD][keywords == NONE] = -np.inf
            weigh = partial(self._weigh, earlier, tokens, keywords) if careful else None
            chosen = draw(logits, temperature, rng, weigh).tolist()
            earlier = tokens.copy()
            going = []
            for row, (draft, owed) in enumerate(active):
                if not owed and chosen[row] in (KEYWORD, keywords[row]):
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
                earlier, tokens, keywords = earlier[going], tokens[going], keywords[going]
                steering, state = steering[going], state[going]
        return drafts

    def _weigh(self, earlier: Ids, last: Ids, keywords: Ids, rows: Ids, words: Ids) -> Floats:
        triple = earlier[rows], last[rows], np.where(words == KEYWORD, keywords[rows], words)
        new_triple = self._phrases.lacks_triples(*triple) & (triple[1] != START)
        return np.where(new_triple, NEW_TRIPLE, 1.0)

    def _unsteered_step(self, tokens: Ids, state: Floats) -> tuple[Floats, Floats]:
        free = np.array([controls()] * len(tokens), np.int32)
        return self._backend.step(tokens, np.full_like(tokens, NONE), free, state)
