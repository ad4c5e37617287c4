"""Decides which of the network's drafts a teacher would use."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tutorbot_english.faults import find_fault
from tutorbot_english.grammar_points import shows
from tutorbot_english.words import END_MARKS
from tutorbot_generator.levels import Level
from tutorbot_generator.model import Model
from tutorbot_generator.request import Request, topics
from tutorbot_generator.sampler import Draft
from tutorbot_generator.steering import kind_of
from tutorbot_generator.suitability import suitability, unfitness
from tutorbot_generator.vocabulary import count_words

# A draft with less doubt than the first is taken at once; one with more than the second never is.
SURE = 1.0
DOUBTFUL = 3.0
UNFIT_MEANING = -0.1


@dataclass(frozen=True)
class Rating:
    draft: Draft
    doubt: float
    is_copy: bool


class Gate:
    def __init__(self, model: Model, level: Level) -> None:
        self._vocabulary = model.vocabulary
        self._phrases = model.phrases
        self._level = level

    def rate(self, draft: Draft) -> Rating:
        """How likely the draft is to be nonsense.

        A small LSTM goes wrong where it joins words that its training text never joined.
        """
        seen = self._phrases.familiarity(draft.tokens, draft.given)
        surprise = -sum(draft.log_probabilities) / len(draft.log_probabilities)
        doubt = (
            1.5 * seen.new_triples
            + 0.5 * seen.new_quadruples
            + 1.0 * seen.new_neighbours
            + 0.7 * seen.new_pairs
            + 0.5 * surprise
        )
        return Rating(draft, doubt, seen.is_copy)

    def answers(self, tokens: Sequence[str], request: Request) -> bool:
        return (
            request.kind in (None, kind_of(tokens))
            and (not request.topic or not set(topics()[request.topic]).isdisjoint(tokens))
            and (not request.grammar or shows(request.grammar, self._vocabulary.tagged(tokens)))
        )

    def objection(self, tokens: Sequence[str]) -> str | None:
        """Why a whole sentence may not be used, if there is a reason in its words."""
        vocabulary = self._vocabulary
        if tokens[-1] not in END_MARKS:
            return "unfinished"
        topical = Counter(filter(None, map(vocabulary.stem, tokens)))
        topical.update(token for token in tokens if token.startswith("<"))
        if max(topical.values(), default=0) > 1:
            return "repetition"
        if not self.allows(tokens):
            return "unsuitable"
        return find_fault(vocabulary.tagged(tokens))

    def allows(self, tokens: Sequence[str]) -> bool:
        vocabulary = self._vocabulary
        return suitability().allows(vocabulary.headwords(tokens), vocabulary.tagged(tokens))

    def suits_level(self, tokens: Sequence[str]) -> bool:
        return count_words(tokens) in self._level.sentence_words


def means_well(text: str) -> bool:
    """The dearest check, so it is made last, and on the very text that will be said."""
    return unfitness(text) < UNFIT_MEANING
