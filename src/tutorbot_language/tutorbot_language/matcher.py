"""Says what a sentence means: cosine similarity proposes an intent, and the parser checks it."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np

from tutorbot_language.encoders import DEFAULT
from tutorbot_language.encoders.base import Vector
from tutorbot_language.guessing import UNLIKE_ANY, Guess
from tutorbot_language.index import CentroidIndex, Index, Neighbour
from tutorbot_language.index_cache import cached_index
from tutorbot_language.parsing.clauses import MASK, Scene
from tutorbot_language.parsing.parser import Reading
from tutorbot_language.parsing.settling import STOPPED
from tutorbot_language.patterns import Hole, samples
from tutorbot_language.table_rules import TableRules
from tutorbot_language.tables import label_words
from tutorbot_language.text import has_chinese, join
from tutorbot_language.understanding import (
    STOP,
    Candidate,
    Cause,
    Clarification,
    Decision,
    Understanding,
    Verdict,
)
from tutorbot_language.vocabulary import MAX_CHARACTERS, MAX_TOKENS, Vocabulary
from tutorbot_runtime.steps import Step

MAX_CANDIDATES = 5
CACHED_CLAUSES = 1000
# Opposites look alike to an encoder, so the parser may overrule a lead of up to this much.
MAX_OVERRULED_LEAD = 0.25


class Matcher:
    def __init__(self, vocabulary: Vocabulary, encoder: str = DEFAULT) -> None:
        self.vocabulary = vocabulary
        self.forms = vocabulary.catalogue.forms
        self._labels = {form: label for label, form in enumerate(self.forms)}
        self._table_rules = TableRules(vocabulary)
        # With values masked, the same few clauses come again and again.
        self._clause_scores = lru_cache(CACHED_CLAUSES)(lambda text: self.index.scores(text))
        if rows := vocabulary.catalogue.rows:
            self.index = cached_index(
                CentroidIndex, rows, [label_words(f.intent) for f in self.forms], encoder
            )
        else:
            examples = {
                (
                    self._unmasked(tuple(MASK if isinstance(w, Hole) else w for w in sample)),
                    label,
                ): None
                for label, form in enumerate(self.forms)
                for pattern in vocabulary.parser.examples[form]
                for sample in samples(pattern)
            }
            self.index = cached_index(Index, list(examples), [], encoder)

    @classmethod
    def load(cls, path: Path | None = None, encoder: str | None = None) -> "Matcher":
        return cls(Vocabulary.load(path), encoder or DEFAULT)

    def match(self, text: str) -> Understanding:
        scene = self.vocabulary.scene(text)
        if scene is None:
            limits = f"longer than the limit of {MAX_CHARACTERS} characters or {MAX_TOKENS} words"
            too_long = Verdict(Cause.TOO_LONG, limits)
            return self.unread(text, STOPPED if self.vocabulary.is_stop(text) else too_long)
        if not any(token.text[-1].isalnum() for token in scene.sentence.tokens):
            return self.unread(text, Verdict(Cause.EMPTY, "there are no words"))
        if self.vocabulary.catalogue.rows:
            return self._match_table(text, scene)
        readings = self.vocabulary.parser.read(scene)
        if self.vocabulary.stops(scene, readings):
            return self.unread(text, STOPPED)
        if readings and readings[0].clauses:
            return self._choose(text, readings)
        guess = Guess(scene)
        compared = self._unmasked(guess.core) or text
        scores = self.index.scores(compared)
        nearest, score = self.forms[scores.argmax()], float(scores.max())
        others = [
            s for s, form in zip(scores, self.forms, strict=True) if str(form) != str(nearest)
        ]
        verdict = guess.verdict(self.vocabulary, nearest, score, score - max(others, default=0))
        return self._understanding(text, verdict, self._candidates(scores), (compared,))

    def unread(self, text: str, verdict: Verdict) -> Understanding:
        """The result for a sentence that is not compared with the examples."""
        is_stop = verdict == STOPPED
        candidate = Candidate(STOP, 1.0) if is_stop else Candidate(self.forms[0].intent, 0.0)
        return self._understanding(text, verdict, (candidate,), ())

    def explain(self, compared: str, count: int = 3) -> list[Neighbour]:
        """The examples that are nearest to one of an understanding's `compared` clauses."""
        return self.index.nearest(compared, count)

    def _choose(self, text: str, readings: list[Reading]) -> Understanding:
        """Of the readings that account for every word, takes the one nearest to its examples."""
        texts = {c.core: self._unmasked(c.core) for each in readings for c in each.clauses}
        scores = {core: self._clause_scores(compared) for core, compared in texts.items()}

        def own_scores(reading: Reading) -> list[float]:
            return [float(scores[c.core][self._labels[c.form]]) for c in reading.clauses] or [0]

        best, *rivals = sorted(readings, key=lambda reading: -min(own_scores(reading)))
        score, verdict = min(own_scores(best)), best.verdict
        leads = [
            scores[c.core].max() - own
            for c, own in zip(best.clauses, own_scores(best), strict=True)
        ]
        is_tied = any(
            score - min(own_scores(each)) < self.index.thresholds.margin for each in rivals
        )
        if verdict.cause is Cause.UNDERSTOOD and (is_tied or max(leads) > MAX_OVERRULED_LEAD):
            reason = "the sentence can also be read in another way"
            verdict = Verdict(Cause.UNSURE, reason, clarification=Clarification(verdict.steps))
        # Intents that cannot account for the words are listed after the one that can.
        first = best.clauses[0]
        own = np.float32(own_scores(best)[0])
        candidates = self._candidates(np.minimum(scores[first.core], own), self._labels[first.form])
        compared = tuple(texts[clause.core] for clause in best.clauses)
        return replace(self._understanding(text, verdict, candidates, compared), score=score)

    def _match_table(self, text: str, scene: Scene) -> Understanding:
        scores, thresholds = self.index.scores(text), self.index.thresholds
        label, candidates = int(scores.argmax()), self._candidates(scores)
        steps = (Step(candidates[0].intent),)
        lead = candidates[0].score - max((each.score for each in candidates[1:]), default=0)
        if self.vocabulary.stops(scene, []):
            verdict = STOPPED
        elif scores[label] < thresholds.ask:
            verdict = UNLIKE_ANY
        elif objection := self._table_rules.objection(scene, label):
            verdict = objection
        elif self._table_rules.contradicts(scene, label):
            reason = "a word is the opposite of one in the nearest label's examples"
            verdict = Verdict(Cause.UNSURE, reason, clarification=Clarification(steps))
        elif scores[label] < thresholds.act or lead < thresholds.margin:
            reason = "no label is clearly the nearest"
            verdict = Verdict(Cause.UNSURE, reason, clarification=Clarification(steps))
        else:
            verdict = Verdict(Cause.UNDERSTOOD, "this is clearly nearest to one label", steps)
        return self._understanding(text, verdict, candidates, (text,))

    def _candidates(self, scores: Vector, first: int | None = None) -> tuple[Candidate, ...]:
        ranked = [int(each) for each in np.argsort(-scores, kind="stable")]
        best: dict[str, float] = {}
        for label in ranked if first is None else [first, *ranked]:
            best.setdefault(self.forms[label].intent, float(scores[label]))
            if len(best) == MAX_CANDIDATES:
                break
        return tuple(Candidate(*each) for each in best.items())

    def _understanding(
        self,
        text: str,
        verdict: Verdict,
        candidates: tuple[Candidate, ...],
        compared: tuple[str, ...],
    ) -> Understanding:
        return Understanding(
            text=text,
            language=self.vocabulary.parser.grammar.language(text[:MAX_CHARACTERS]),
            decision=verdict.cause.decision,
            steps=verdict.steps if verdict.cause.decision is Decision.EXECUTE else (),
            candidates=candidates,
            score=candidates[0].score,
            cause=verdict.cause,
            reason=verdict.reason,
            clarification=verdict.clarification,
            compared=compared,
        )

    def _unmasked(self, core: tuple[str, ...]) -> str:
        something = self.vocabulary.parser.grammar.file.something
        mask = something["zh" if has_chinese("".join(core)) else "en"]
        return join([mask if word == MASK else word for word in core])
