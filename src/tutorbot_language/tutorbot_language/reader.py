"""Reads a sentence: cosine similarity ranks the forms, slots are filled, guards veto or ask."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tutorbot_language.annotation import COURTESIES, AnnotatedSentence
from tutorbot_language.annotator import Annotator
from tutorbot_language.clause import Clause
from tutorbot_language.examples import Examples, masked
from tutorbot_language.guards import mood, remarks
from tutorbot_language.guards.paraphrase import judge
from tutorbot_language.ranking.base import Ranker
from tutorbot_language.segmentation import FREE_COST, segment
from tutorbot_language.sequence import settle
from tutorbot_language.text import join
from tutorbot_language.understanding import UNLIKE_ANY, Refusal, Verdict

# Only so many of the nearest forms are tried.
SHORTLIST = 8
# Opposites look alike to an encoder, so an example's words may overrule a lead of this much.
MAX_OVERRULED_LEAD = 0.25
MIN_EXAMPLE_SCORE = 0.25

_JOINTS = ("then", "after", "before", "therefore")

Ranked = list[tuple[Examples, float]]


class Reading(NamedTuple):
    verdict: Verdict
    clauses: tuple[Clause, ...]


class Reader:
    """Without a ranker it knows only the examples' own wordings, which is enough for a stop."""

    def __init__(self, annotator: Annotator, ranker: Ranker | None = None) -> None:
        self._annotator, self._ranker = annotator, ranker
        self._examples = annotator.examples

    def read(self, sentence: AnnotatedSentence) -> Reading:
        sentence, found = self._clauses(sentence)
        clauses = [
            part
            for clause in mood.checked(sentence, found)
            for part in self._scored(sentence, clause)
        ]
        try:
            kept, doubt = remarks.set_aside(sentence, clauses, self._annotator)
            return Reading(settle(kept, self._annotator.catalogue, doubt), tuple(kept))
        except Refusal as refusal:
            return Reading(refusal.verdict, tuple(clauses))

    def ranked(
        self, sentence: AnnotatedSentence, start: int, end: int, dropped: tuple[str, ...] = ()
    ) -> Ranked:
        """By the nearer of the words as they were said, and as the examples are written."""
        assert self._ranker
        said = sentence.said(start, end)
        core = masked(sentence, start, end, COURTESIES + dropped)
        texts = [said] if core in ((), sentence.words(start, end)) else [said, join(core)]
        scores = list(map(self._ranker.scores, texts))
        best = ((each, max(s[form] for s in scores)) for form, each in self._examples.items())
        return sorted(best, key=lambda each: -each[1])

    def _clauses(self, sentence: AnnotatedSentence) -> tuple[AnnotatedSentence, tuple[Clause, ...]]:
        """Slips are mended only if need be."""
        whole = (Clause(0, len(sentence), "free"),)
        # A table's rows are whole utterances.
        if self._annotator.catalogue.rows:
            return sentence, whole
        cost, clauses = self._segmented(sentence)
        if cost >= FREE_COST and self._ranker and (repaired := self._annotator.repaired(sentence)):
            less, mended = self._segmented(repaired)
            if less < cost - FREE_COST / 2:
                return repaired, mended
        return sentence, whole if all(each.shape == "remark" for each in clauses) else clauses

    def _segmented(self, sentence: AnnotatedSentence) -> tuple[float, tuple[Clause, ...]]:
        nearest = cache(lambda start, end: self.ranked(sentence, start, end, ("negators",)))

        words = {each.word for spellings in sentence.spellings for each in spellings}
        possible = [each for each in self._examples.values() if each.automaton.may_match(words)]

        def shortlist(at: int) -> Ranked:
            # Most talk has no example's words, and need not be encoded phrase by phrase.
            if not self._ranker or not possible:
                return [(each, 1) for each in possible]
            start, end = sentence.phrase(at)
            joints = list(sentence.classes.within(start, end, *_JOINTS))
            part_start = max((each.end for each in joints if each.end <= at), default=start)
            part_end = min((each.start for each in joints if each.start > at), default=end)
            both = nearest(start, end)[:SHORTLIST] + nearest(part_start, part_end)[:SHORTLIST]
            return [each for each in dict(both).items() if each[0] in possible]

        listed = self._annotator.remarks.find(sentence, sentence.mention_ends)
        return segment(sentence, shortlist, listed)

    def _scored(self, sentence: AnnotatedSentence, clause: Clause) -> Iterator[Clause]:
        if clause.shape == "free" and not clause.objection:
            yield from self._judged(sentence, clause)
        elif clause.form and self._ranker:
            scores = self._ranker.scores(join(clause.core))
            score = scores[clause.form]
            is_far = score < MIN_EXAMPLE_SCORE
            alike = (s for form, s in scores.items() if form.is_listed == clause.form.is_listed)
            is_overruled = max(alike) - score > MAX_OVERRULED_LEAD
            yield clause._replace(
                score=score, is_doubtful=clause.is_doubtful or is_far or is_overruled
            )
        else:
            yield clause

    def _judged(self, sentence: AnnotatedSentence, clause: Clause) -> list[Clause]:
        """As one request, or as several if "and" or "then" joins some that are each clear."""
        if not self._ranker:
            return [clause._replace(objection=UNLIKE_ANY)]
        start, end = clause.start, clause.end
        joint = next(sentence.classes.within(start + 1, end, "then"), None)
        if joint and not self._annotator.catalogue.rows:
            after = sentence.classes.skip(joint.start, "then")
            parts = self._judged(sentence, clause._replace(end=joint.start))
            if joint.start < after < end and not parts[0].objection:
                parts += self._judged(
                    sentence, Clause(after, end, "free", lead=frozenset({"then"}))
                )
                if not any(each.objection for each in parts) and parts[0].form != parts[1].form:
                    return parts
        clause = clause._replace(core=masked(sentence, start, end))
        return [judge(sentence, clause, self.ranked(sentence, start, end), self._ranker)]
