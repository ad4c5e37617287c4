"""Says what a sentence means: cosine similarity finds the intent, and the parser checks it."""

from dataclasses import replace
from pathlib import Path

from tutorbot_language.encoders import DEFAULT
from tutorbot_language.guessing import Guess
from tutorbot_language.meanings import Meanings
from tutorbot_language.parsing.clauses import Scene
from tutorbot_language.parsing.parser import Reading
from tutorbot_language.parsing.settling import STOPPED
from tutorbot_language.table_rules import TableRules
from tutorbot_language.understanding import (
    STOP,
    Candidate,
    Cause,
    Clarification,
    Understanding,
    Verdict,
)
from tutorbot_language.vocabulary import MAX_CHARACTERS, MAX_TOKENS, Vocabulary

# Two readings closer than this in similarity need a question.
MIN_LEAD = 0.05
# Opposites look alike to an encoder, so the words may overrule a lead of up to this much.
MAX_OVERRULED_LEAD = 0.25

_EMPTY = Verdict(Cause.EMPTY, "there are no words")
_TOO_LONG = Verdict(
    Cause.TOO_LONG, f"longer than the limit of {MAX_CHARACTERS} characters or {MAX_TOKENS} words"
)


class Matcher:
    def __init__(self, vocabulary: Vocabulary, encoder: str = DEFAULT) -> None:
        self.vocabulary = vocabulary
        self.meanings = Meanings(vocabulary, encoder)
        self._table_rules = TableRules(vocabulary, self.meanings.index.thresholds)
        # The model loads on first use, which should not be a learner's first sentence.
        self.meanings.scores("")

    @classmethod
    def load(cls, path: Path | None = None, encoder: str | None = None) -> "Matcher":
        return cls(Vocabulary.load(path), encoder or DEFAULT)

    def match(self, text: str) -> Understanding:
        scene = self.vocabulary.scene(text)
        if scene is None:
            return self.unread(text, STOPPED if self.vocabulary.is_stop(text) else _TOO_LONG)
        if not any(token.text[-1].isalnum() for token in scene.sentence.tokens):
            return self.unread(text, _EMPTY)
        if self.vocabulary.catalogue.rows:
            return self._match_table(text, scene)
        readings = self.vocabulary.parser.read(scene)
        if self.vocabulary.stops(scene, readings):
            return self.unread(text, STOPPED)
        if readings and readings[0].clauses:
            return self._choose(text, readings)
        return self._guess(text, scene)

    def unread(self, text: str, verdict: Verdict) -> Understanding:
        """The result for a sentence that is not compared with the examples."""
        any_intent = Candidate(self.meanings.forms[0].intent, 0.0)
        candidate = Candidate(STOP, 1.0) if verdict == STOPPED else any_intent
        return self._understanding(text, verdict, (candidate,), ())

    def _choose(self, text: str, readings: list[Reading]) -> Understanding:
        """Of the readings that account for every word, takes the one nearest to its examples."""
        meanings = self.meanings

        def score(reading: Reading) -> float:
            return min((meanings.score_of(c.form, c.core) for c in reading.clauses), default=-1)

        best, *rivals = sorted(readings, key=score, reverse=True)
        overruled = max(
            meanings.clause_scores(c.core).max() - meanings.score_of(c.form, c.core)
            for c in best.clauses
        )
        is_tied = bool(rivals) and score(best) - score(rivals[0]) < MIN_LEAD
        verdict = best.verdict
        if verdict.cause is Cause.UNDERSTOOD and (is_tied or overruled > MAX_OVERRULED_LEAD):
            reason = "the sentence can also be read in another way"
            verdict = Verdict(Cause.UNSURE, reason, clarification=Clarification(verdict.steps))
        first = best.clauses[0]
        candidates = meanings.candidates(meanings.clause_scores(first.core), first.form)
        compared = tuple(meanings.as_text(clause.core) for clause in best.clauses)
        return replace(self._understanding(text, verdict, candidates, compared), score=score(best))

    def _guess(self, text: str, scene: Scene) -> Understanding:
        meanings, guess = self.meanings, Guess(scene)
        compared = meanings.as_text(guess.core) or text
        scores = meanings.scores(compared)
        nearest, lead = meanings.forms[scores.argmax()], meanings.lead(scores)
        verdict = guess.verdict(self.vocabulary, nearest, float(scores.max()), lead)
        return self._understanding(text, verdict, meanings.candidates(scores), (compared,))

    def _match_table(self, text: str, scene: Scene) -> Understanding:
        scores = self.meanings.scores(text)
        label, lead = int(scores.argmax()), self.meanings.lead(scores)
        verdict = self._table_rules.verdict(scene, label, float(scores[label]), lead)
        return self._understanding(text, verdict, self.meanings.candidates(scores), (text,))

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
            steps=verdict.steps,
            candidates=candidates,
            score=candidates[0].score,
            cause=verdict.cause,
            reason=verdict.reason,
            clarification=verdict.clarification,
            compared=compared,
        )
