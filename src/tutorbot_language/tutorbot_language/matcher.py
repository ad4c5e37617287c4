"""Says what a sentence means."""

from pathlib import Path

from tutorbot_language.annotation import AnnotatedSentence
from tutorbot_language.annotator import MAX_CHARACTERS, MAX_TOKENS
from tutorbot_language.clause import Clause
from tutorbot_language.encoders import DEFAULT
from tutorbot_language.grammar import Grammar
from tutorbot_language.ranking.ranker import CosineRanker
from tutorbot_language.reader import Reader
from tutorbot_language.stopping import shouts_stop
from tutorbot_language.text import join
from tutorbot_language.understanding import STOP, STOPPED, Candidate, Cause, Understanding, Verdict

MAX_CANDIDATES = 5

_EMPTY = Verdict(Cause.EMPTY, "there are no words")
_TOO_LONG = Verdict(
    Cause.TOO_LONG, f"longer than the limit of {MAX_CHARACTERS} characters or {MAX_TOKENS} words"
)


class Matcher:
    def __init__(self, grammar: Grammar, encoder: str = DEFAULT) -> None:
        self.grammar = grammar
        texts = {form: each.texts for form, each in grammar.annotator.examples.items()}
        self.ranker = CosineRanker(texts, encoder)
        self._reader = Reader(grammar.annotator, self.ranker)
        # The model loads on first use, which should not be a learner's first sentence.
        self.ranker.scores("")

    @classmethod
    def load(cls, path: Path | None = None, encoder: str | None = None) -> "Matcher":
        return cls(Grammar.load(path), encoder or DEFAULT)

    def match(self, text: str) -> Understanding:
        if self.grammar.is_stop(text):
            return self.unread(text, STOPPED)
        if (sentence := self.grammar.annotator.annotate(text)) is None:
            return self.unread(text, _TOO_LONG)
        if not any(token.text[-1].isalnum() for token in sentence.tokens):
            return self.unread(text, _EMPTY)
        verdict, clauses = self._reader.read(sentence)
        # "Halt the belt" is a stop, unless the catalogue has an intent for it.
        if verdict == STOPPED or (not verdict.steps and shouts_stop(sentence)):
            return self.unread(text, STOPPED)
        acting = [each for each in clauses if each.form and each.shape != "values"]
        acting = [each for each in acting if "negators" not in each.lead] or acting
        candidates = self._candidates(sentence, acting[0] if acting else None)
        compared = tuple(join(each.core) or text for each in acting) or (text,)
        score = min((each.score for each in acting), default=candidates[0].score)
        return self._understanding(text, verdict, candidates, score, compared)

    def unread(self, text: str, verdict: Verdict) -> Understanding:
        """The result for a sentence that is not compared with the examples."""
        any_intent = Candidate(self.ranker.forms[0].intent, 0.0)
        candidate = Candidate(STOP, 1.0) if verdict == STOPPED else any_intent
        return self._understanding(text, verdict, (candidate,), candidate.score, ())

    def _candidates(
        self, sentence: AnnotatedSentence, first: Clause | None
    ) -> tuple[Candidate, ...]:
        if first and first.shape == "example":
            scores = self.ranker.scores(join(first.core))
        else:
            span = first[:2] if first else (0, len(sentence))
            scores = {each.form: score for each, score in self._reader.ranked(sentence, *span)}
        # Any intent that was nearer than the clause's own was ruled out by its words.
        best = {first.form.intent: first.score} if first and first.form else {}
        for form in sorted(scores, key=lambda each: -scores[each]):
            if not first or scores[form] <= first.score:
                best.setdefault(form.intent, scores[form])
        return tuple(Candidate(*each) for each in best.items())[:MAX_CANDIDATES]

    def _understanding(
        self,
        text: str,
        verdict: Verdict,
        candidates: tuple[Candidate, ...],
        score: float,
        compared: tuple[str, ...],
    ) -> Understanding:
        return Understanding(
            text=text,
            language=self.grammar.language(text),
            decision=verdict.cause.decision,
            steps=verdict.steps,
            candidates=candidates,
            score=score,
            cause=verdict.cause,
            reason=verdict.reason,
            clarification=verdict.clarification,
            compared=compared,
        )
