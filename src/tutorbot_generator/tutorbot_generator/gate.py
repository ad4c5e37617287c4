"""Decides which of the network's drafts a teacher would use."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from tutorbot_english.faults import find_fault
from tutorbot_english.grammar_points import shows
from tutorbot_english.patterns import compile_pattern
from tutorbot_english.words import END_MARKS
from tutorbot_generator.judge import opinion
from tutorbot_generator.levels import Level
from tutorbot_generator.model import Model
from tutorbot_generator.names import PLACEHOLDER_TAGS, USUAL_CAST
from tutorbot_generator.phrases import Familiarity
from tutorbot_generator.request import Request, topics
from tutorbot_generator.sampler import Draft, Sampler
from tutorbot_generator.steering import kind_of
from tutorbot_generator.suitability import has_obscene_phrase, suitability, unfitness
from tutorbot_generator.tokens import render
from tutorbot_generator.vocabulary import count_words
from tutorbot_generator.weights import Floats

UNFIT_MEANING, UNFIT_OPINION = -0.2, -4.3
# Scoring by the network is dear and the judge dearer, so only a round's best drafts get them.
SCORED, JUDGED = 10, 7
# Doubt is the log-odds of nonsense. Its weights were fitted to model-labelled drafts.
_BASE, _NEW_TRIPLE, _TOKEN, _LIKELIHOOD, _SENSE = -5.3, 0.23, 0.37, -1.25, -0.63
_FEWEST_WORDS = 4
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

    def rate(self, drafts: Sequence[Draft], turn: str = "") -> list[Rating]:
        """Rates the more promising drafts that have no fault, and leaves out the others."""
        if not drafts:
            return []
        known = self._phrases.familiarity([draft.tokens for draft in drafts], drafts[0].given)
        seen = sorted(zip(drafts, known, strict=True), key=lambda entry: entry[1].new_triples)
        faultless = (entry for entry in seen if not self.objection(entry[0].tokens))
        if not (shortlist := list(islice(faultless, SCORED))):
            return []
        scores = self._sampler.score([draft.tokens for draft, _ in shortlist])
        ratings = [
            Rating(draft, _doubt(draft, familiarity, score), familiarity.is_copy)
            for (draft, familiarity), score in zip(shortlist, scores, strict=True)
        ]
        ratings.sort(key=lambda rating: rating.doubt + rating.is_copy / 2)
        return [_judged(rating, turn) for rating in ratings[:JUDGED]]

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
        fewest = max(_FEWEST_WORDS, request.fewest_words)
        return fewest <= count_words(tokens) < usual.stop + 3 * request.has_two_clauses


def _doubt(draft: Draft, seen: Familiarity, scores: Floats) -> float:
    own = scores[draft.given :]
    surprise = _LIKELIHOOD * float(own.mean())
    return _BASE + _NEW_TRIPLE * seen.new_triples + _TOKEN * len(own) + surprise


def _judged(rating: Rating, turn: str) -> Rating:
    text = render(rating.draft.tokens, USUAL_CAST | rating.draft.plan.stand_ins)
    return replace(rating, doubt=rating.doubt + _SENSE * opinion(text, turn).sense)


def means_well(text: str) -> bool:
    """The dearest check, so it is made last, and on the very text that will be said."""
    return (
        not has_obscene_phrase(text)
        and opinion(text).unfitness < UNFIT_OPINION
        and unfitness(text) < UNFIT_MEANING
    )
