"""Judges a clause that is no example word for word, against the forms that it is nearest to."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from tutorbot_language.annotation import COURTESIES, AnnotatedSentence
from tutorbot_language.clause import Clause
from tutorbot_language.examples import Examples
from tutorbot_language.guards import manner
from tutorbot_language.ranking.base import Ranker
from tutorbot_language.slots.filling import by_type
from tutorbot_language.text import has_chinese, join
from tutorbot_language.understanding import STOP, UNLIKE_ANY, Cause, Verdict

# Opposites look alike to an encoder, so a veto passes the turn to a form that is this near.
RIVAL_LEAD = 0.12
HIGH_LEAD, HIGH_WORDS = 0.15, 3
# New words are foreign if they are unrelated by themselves, and lower a middling score.
RELATED_SCORE, FOREIGN_LOSS, MIDDLING_SCORE = 0.17, 0.05, 0.65

_LIGHT = (*COURTESIES, "light_words", "wishes", "determiners", "pronouns", "prepositions")


def judge(
    sentence: AnnotatedSentence,
    clause: Clause,
    ranked: Sequence[tuple[Examples, float]],
    ranker: Ranker,
) -> Clause:
    """The clause with the first form that no guard objects to, or else with the nearest."""
    tried, intents = [], {examples.form.intent for examples, _ in ranked}
    for at, (examples, score) in enumerate(ranked):
        lead = score - next((s for each, s in ranked[at:] if each.name != examples.name), 0)
        trial = _Trial(sentence, clause._replace(score=score), examples, ranker)
        tried.append(trial.clause._replace(objection=(found := trial.objection(lead, intents))))
        if not found:
            return tried[-1]
        is_final = (
            found.cause in (Cause.NEGATED, Cause.CONDITIONAL, Cause.UNSURE) or found is UNLIKE_ANY
        )
        if is_final or all(s < ranked[0][1] - RIVAL_LEAD for _, s in ranked[at + 1 : at + 2]):
            break
    return tried[0]


class _Trial:
    def __init__(
        self, sentence: AnnotatedSentence, clause: Clause, examples: Examples, ranker: Ranker
    ) -> None:
        self._sentence, self._examples, self._ranker = sentence, examples, ranker
        self.clause, self._new, self._unused = by_type(sentence, clause, examples)
        self._form, self._limits = examples.form, ranker.thresholds(examples.form)
        self._unfilled = self._form.slots.keys() - {*dict(self.clause.filled), *self._form.sets}

    def objection(self, lead: float, intents: set[str]) -> Verdict | None:
        clause = self.clause
        is_near = clause.score >= self._limits.ask
        is_about = bool(is_near or clause.filled or self._unused)
        said = manner.objection(self._sentence, clause.start, clause.end, self._examples, is_about)
        if said and said.cause is not Cause.UNSURE:
            return said
        if is_about and (veto := self._opposite() or self._unknown_object()):
            return veto
        if not is_near:
            return UNLIKE_ANY
        return said or next(
            (Verdict(Cause.UNSURE, each) for each in self._doubts(lead, intents)), None
        )

    def _opposite(self) -> Verdict | None:
        examples, sides = self._examples, self._examples.lexicon.sides
        said = sides(self._sentence, self.clause.start, self.clause.end)
        usual = {side for each in examples.sentences for side in sides(each, 0, len(each))}
        opposed = {group for group, _ in said} & {group for group, _ in usual}
        opposed -= {group for group, _ in said & usual}
        if opposed and "question" not in manner.usual_manners(examples):
            return Verdict(
                Cause.UNSUPPORTED, f"a word is the opposite of one that {self._form} has"
            )
        return None

    def _unknown_object(self) -> Verdict | None:
        """A value that fits no slot, or a new word where a value is needed: "the green cube"."""
        sentence, form, named = self._sentence, self._form, self._unused
        is_lacking = any(form.slots[name].required for name in self._unfilled)
        for at in self._new:
            is_thing = has_chinese(sentence.said(at, at + 1)) and not sentence.has(
                at, at + 1, *_LIGHT
            )
            is_thing = is_thing or sentence.ends_with(max(at - 1, 0), at, "determiners")
            qualifies = form.is_listed and any(s.label.options for s in sentence.mentions[at + 1])
            named = named or [sentence.said(at, at + 1)] * (is_thing and (is_lacking or qualifies))
        if named:
            return Verdict(
                Cause.UNKNOWN_OBJECT, f"'{named[0]}' is not something that {form} can take"
            )
        return None

    def _doubts(self, lead: float, intents: set[str]) -> Iterator[str]:
        sentence, clause, form, limits = self._sentence, self.clause, self._form, self._limits
        if (
            form.certainty == "exact"
            or form.is_indirect
            or (form.is_listed and form.intent == STOP)
        ):
            yield f"this is like an example of {form}, which needs one of its own wordings"
        is_high = (
            clause.score >= limits.high and lead >= HIGH_LEAD and len(clause.core) >= HIGH_WORDS
        )
        if form.certainty == "high" and not is_high:
            yield f"this is like an example of {form}, which needs a high certainty"
        if (self._new and clause.score < limits.act) or lead < limits.margin:
            yield "no intent is clearly the nearest"
        if clause.is_doubtful:
            yield "it is not clear what a value is, or which slot it is for"
        for at, slot in ((at, slot) for at in self._new for slot in self._unfilled):
            before, after = self._examples.word_before(sentence, at), sentence.said(at + 1, at + 2)
            if (before, slot, after) in self._examples.neighbours:
                yield f"'{sentence.said(at, at + 1)}' stands where the {slot} does"
        if not self._examples.are_many:
            # "Land the drone" is nearer to "launch the drone" than to "land now".
            for word in {sentence.said(at, at + 1) for at in self._new} & intents - {form.intent}:
                yield f"'{word}' is the name of another intent"
            yield from self._foreign()

    def _foreign(self) -> Iterator[str]:
        """ "Charge my phone" is near "charge your battery" only by the words that they share."""
        sentence, form, (start, end, *_) = self._sentence, self._form, self.clause
        new = set(self._new) & _content(sentence, start, end)
        usual = [
            {s.said(at, at + 1) for at in _content(s, 0, len(s))} for s in self._examples.sentences
        ]
        kinds = {slot.kind for slot in form.slots.values()}
        said = {each.word for spellings in sentence.spellings[start:end] for each in spellings}
        if new and len(usual) > 1 and (missing := set.intersection(*usual) - said - kinds):
            yield f"a new word stands in for '{min(missing)}', which all examples of {form} have"
        for is_new, positions in groupby(range(start, end), new.__contains__):
            if is_new and self.clause.score < MIDDLING_SCORE:
                run = list(positions)
                words = sentence.said(run[0], run[-1] + 1)
                rest = join(sentence.words(start, run[0]) + sentence.words(run[-1] + 1, end))
                alone, without = (self._ranker.scores(each)[form] for each in (words, rest))
                if alone < RELATED_SCORE and without > self.clause.score + FOREIGN_LOSS:
                    yield f"'{words}' is like nothing in the examples of {form}"


def _content(sentence: AnnotatedSentence, start: int, end: int) -> set[int]:
    light = sentence.classes.within(start, end, *_LIGHT)
    return set(range(start, end)) - {at for span in light for at in range(span.start, span.end)}
