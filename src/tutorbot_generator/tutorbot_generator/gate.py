"""Decides which of the network's drafts a teacher would use."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from tutorbot_english.faults import find_fault
from tutorbot_english.grammar_points import shows
from tutorbot_english.patterns import compile_pattern
from tutorbot_english.words import END_MARKS
from tutorbot_generator.levels import Level
from tutorbot_generator.model import Model
from tutorbot_generator.names import PLACEHOLDER_TAGS
from tutorbot_generator.phrases import Familiarity
from tutorbot_generator.request import Request, topics
from tutorbot_generator.sampler import Draft, Sampler
from tutorbot_generator.steering import kind_of
from tutorbot_generator.suitability import suitability, unfitness
from tutorbot_generator.vocabulary import count_words

UNFIT_MEANING = -0.2
# Scoring by the network is dear, so only the most familiar drafts of a round get it.
SHORTLIST = 10
_FEWEST_WORDS = 4
# More than this is no better, and would favour the training text's stock phrases.
_FLUENT = 3.0
# Calling the learner by a chance name, a question tag (often mismatched), a grown-up's life,
# an action or a person that is never named, or an exclamation mark for no reason.
_OUT_OF_PLACE = compile_pattern(
    r"^ NAME , | , NAME (\. | \? | !) | , _ not? (i | you | he | she | it | we | they | there) \?"
    " | your (wife | husband | kids | children | son | daughter | boss | job | work | salary)"
    " | you _? _? (married | retired) | for a living | do (that | so | this)"
    " | ^ (?! _* (book | books | story | stories | novels)) what _* like to read"
    " | ^ he (?! _* NAME) _* him | ^ she (?! _* NAME) _* her \\."
    r" | ^ (?! what | how) _* ! | (my | our) (favorite | favourite) _* \? | (too | either) \.",
    {},
)


@dataclass(frozen=True)
class Rating:
    draft: Draft
    doubt: float  # the higher, the likelier to be nonsense
    is_copy: bool


class Gate:
    def __init__(self, model: Model, sampler: Sampler, level: Level) -> None:
        self._vocabulary = model.vocabulary
        self._phrases = model.phrases
        self._sampler = sampler
        self._level = level
        counts = np.array([entry.frequency + 1 for entry in model.vocabulary.entries.values()])
        self._log_frequencies = np.log(counts / counts.sum())

    def rate(self, drafts: Sequence[Draft]) -> list[Rating]:
        """Rates the more promising drafts that have no fault, and leaves out the others."""
        seen = [(draft, self._phrases.familiarity(draft.tokens, draft.given)) for draft in drafts]
        seen.sort(key=lambda entry: _strangeness(entry[1]) + entry[1].is_copy)
        faultless = (entry for entry in seen if not self.objection(entry[0].tokens))
        shortlist = list(islice(faultless, SHORTLIST))
        if not shortlist:
            return []
        scores = self._sampler.score([draft.tokens for draft, _ in shortlist])
        ratings = []
        for (draft, familiarity), score in zip(shortlist, scores, strict=True):
            # How much likelier each word is here than anywhere: rare words are not punished.
            fit = (score - self._log_frequencies[self._vocabulary.encode(draft.tokens)])[
                draft.given :
            ]
            fluency = 0.6 * min(fit.mean(), _FLUENT) + 0.15 * min(fit.min(), 1.0)
            doubt = _strangeness(familiarity) - fluency - 0.5
            ratings.append(Rating(draft, doubt, familiarity.is_copy))
        return ratings

    def strangeness(self, tokens: Sequence[str]) -> float:
        return _strangeness(self._phrases.familiarity(tokens))

    def answers(self, tokens: Sequence[str], request: Request) -> bool:
        return (
            request.kind in (None, kind_of(tokens))
            and (not request.topic or not set(topics()[request.topic]).isdisjoint(tokens))
            and (not request.grammar or shows(request.grammar, self._vocabulary.tagged(tokens)))
        )

    def objection(self, tokens: Sequence[str]) -> str | None:
        """Why a whole sentence may not be used, if there is a reason in its words."""
        if tokens[-1] not in END_MARKS:
            return "unfinished"
        topical = Counter[object](filter(None, map(self._vocabulary.stem, tokens)))
        topical.update(token for token in tokens if token in PLACEHOLDER_TAGS)
        if max(topical.values(), default=0) > 1:
            return "repetition"
        if not self.allows(tokens):
            return "unsuitable"
        text = self._vocabulary.tagged(tokens)
        return "style" if _OUT_OF_PLACE.search(text) else find_fault(text)

    def allows(self, tokens: Sequence[str]) -> bool:
        vocabulary = self._vocabulary
        return suitability().allows(vocabulary.headwords(tokens), vocabulary.tagged(tokens))

    def suits_level(self, tokens: Sequence[str], request: Request) -> bool:
        usual = self._level.sentence_words
        two_clauses = request.grammar in ("conditional", "relative_clause", "past_perfect")
        return _FEWEST_WORDS <= count_words(tokens) < usual.stop + 3 * two_clauses


def _strangeness(seen: Familiarity) -> float:
    return (
        1.0 * seen.new_chains
        + 0.7 * seen.new_frames
        + 0.5 * seen.new_long_frames
        + 0.6 * seen.new_triples
    )


def means_well(text: str) -> bool:
    """The dearest check, so it is made last, and on the very text that will be said."""
    return unfitness(text) < UNFIT_MEANING
