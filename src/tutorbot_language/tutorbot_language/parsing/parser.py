"""The readings of a sentence that a catalogue allows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutorbot_language.catalogue import Catalogue, Form
from tutorbot_language.parsing import numerals
from tutorbot_language.parsing.automaton import Automaton, Sentence, Span, Spelling
from tutorbot_language.parsing.clauses import Clause, ClauseFinder, Scene
from tutorbot_language.parsing.drafts import Draft
from tutorbot_language.parsing.grammar import Grammar
from tutorbot_language.parsing.mention import Mention
from tutorbot_language.parsing.mentions import MentionFinder
from tutorbot_language.parsing.outline import outline
from tutorbot_language.parsing.readings import readings
from tutorbot_language.parsing.remarks import FREE_COST, RemarkFinder
from tutorbot_language.parsing.sequence import suits_its_remarks
from tutorbot_language.parsing.settling import settle
from tutorbot_language.parsing.spelling import ANY_NAME, ANY_WORD, Speller
from tutorbot_language.patterns import Choice, Hole, Pattern, can_be_empty, is_plain, runs
from tutorbot_language.text import Token, has_chinese, join
from tutorbot_language.understanding import Cause, Verdict

# Readings this close in cost to the cheapest are its rivals.
RIVAL_COST = 0.45
UNKNOWN_COST = 6.0
MAX_UNKNOWN_WORDS = 4
MAX_UNKNOWN_CHARACTERS = 7


@dataclass(frozen=True)
class Reading:
    clauses: tuple[Clause, ...]  # what is asked for, or else what is forbidden
    verdict: Verdict
    cost: float


class Parser:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue, file = catalogue, catalogue.file
        fillers = file.robot_names + file.fillers
        self.grammar = grammar = Grammar(
            {"fillers": fillers, "unsupported": file.unsupported, "idioms": file.idioms}
        )
        self.mentions = MentionFinder(catalogue, grammar.file.times)

        forms = [form for form in catalogue.forms if form.examples]
        self.examples = {form: [self._prepared(form, e) for e in form.examples] for form in forms}
        self.finders = [ClauseFinder(form, self.examples[form], grammar) for form in forms]
        self._remarks = RemarkFinder(catalogue, self.finders)
        meaningful = self.mentions.names.words | self.mentions.qualities.words
        meaningful |= grammar.function_words()
        self.speller = Speller(
            [
                grammar.automaton,
                self.mentions.names,
                self.mentions.qualities,
                self.mentions.whereabouts,
                self._remarks.listed,
                self.mentions.quantities.units,
                Automaton(((word,), None) for word in numerals.WORDS),
                *(each for finder in self.finders for each in (finder.examples, finder.extras)),
            ],
            grammar.protected,
            set(filter(str.isascii, meaningful)),
            [grammar.file.sounds_like, file.sounds_like],
            grammar.file.inflections,
        )

    def phrases(self) -> Iterator[tuple[str, ...]]:
        """The stretches of plain words in the catalogue's names, units and examples."""
        file = self._catalogue.file
        units = (each for measure in file.measures.values() for each in measure.units.values())
        for patterns in (
            [each for each, _ in self.mentions.patterns],
            *units,
            *self.examples.values(),
        ):
            found = (run for pattern in patterns for run in runs(pattern))
            yield from (run for run in found if ANY_WORD not in run and ANY_NAME not in run)

    def scene(self, sentence: Sentence) -> Scene:
        classes = self.grammar.classes(sentence)
        return Scene(sentence, classes, self.mentions.find(sentence, classes))

    def read(self, scene: Scene) -> list[Reading]:
        """The best readings, each with a different verdict. Slips are mended only if need be."""
        found = self.read_as_written(scene)
        if (not found or found[0].cost >= FREE_COST) and (repaired := self.repaired(scene)):
            return self.read_as_written(repaired) or found
        return found

    def repaired(self, scene: Scene) -> Scene | None:
        sentence = self.speller.repaired(scene.sentence, scene.classes.fixed_positions())
        return self.scene(sentence) if sentence else None

    def read_as_written(self, scene: Scene) -> list[Reading]:
        present = {each.word for spellings in scene.sentence.spellings for each in spellings}
        clauses: list[list[Span[Clause]]] = [[] for _ in scene.sentence.tokens]
        for finder in self.finders:
            for span in finder.find(scene, present):
                clauses[span.start].append(span)
        best: list[Reading] = []
        statement: list[Reading] = []
        for cost, draft in readings(scene, clauses, self._remarks.find(scene, clauses)):
            if best and cost > best[0].cost + RIVAL_COST:
                break
            has_remark = any(part.remark for part in draft.parts) and not draft.doubtful
            if (has_remark or not statement) and suits_its_remarks(draft, scene, self._catalogue):
                reading = Reading(_clauses(draft), settle(draft, self._catalogue), cost)
                # "You opened the drawer" is no request, but may be the remark before one.
                if reading.verdict.cause is Cause.NOT_A_REQUEST:
                    statement = statement or [reading]
                elif all(reading.verdict != each.verdict for each in best):
                    best.append(reading)
        return best or statement

    def read_with_unknown_things(self, scene: Scene, intent: str) -> Verdict | None:
        """The refusal, if all that is wrong is words that stand where `intent` wants a value."""
        sentence = scene.sentence
        mentions = [list(spans) for spans in scene.mentions]
        for start, token in enumerate(sentence.tokens):
            limit = MAX_UNKNOWN_CHARACTERS if has_chinese(token.text) else MAX_UNKNOWN_WORDS
            # After a whole name, the trouble is with the words that follow it.
            named = [span.end for span in mentions[start] if len(span.label.options) == 1]
            for end in range(start + 1, min(start + limit, max(named, default=len(sentence))) + 1):
                if scene.classes.objections(start, end):
                    break
                unknown = Mention(unknown=join(sentence.words(start, end)))
                mentions[start].append(Span(start, end, unknown, UNKNOWN_COST + end - start))
                if sentence.pause_at(end):
                    break
        for reading in self.read_as_written(replace(scene, mentions=mentions)):
            is_likely = any(clause.form.intent == intent for clause in reading.clauses)
            if is_likely and reading.verdict.cause is Cause.UNKNOWN_OBJECT:
                return reading.verdict
        return None

    def _prepared(self, form: Form, example: Pattern) -> Pattern:
        """In an example written as a plain sentence, values become placeholders."""
        if not is_plain(example):
            return example
        tokens = [Token(str(word)) for word in example]
        scene = self.scene(Sentence(tokens, [[Spelling(token.text)] for token in tokens]))
        general = _generalised(scene, form)
        return example if can_be_empty(general) else general


def _generalised(scene: Scene, form: Form) -> Pattern:
    free = [slot for slot in form.slots.values() if slot.name not in form.sets]
    pattern: list[str | Hole | Choice] = []
    for piece in outline(scene):
        words = scene.sentence.words(piece.start, piece.end)
        values = [
            s.label for s in scene.mentions[piece.start] if s.end == piece.end and s.label.kind
        ]
        if slot := next((slot for slot in free if any(each.fits(slot) for each in values)), None):
            pattern += [] if slot.anywhere else [Hole(slot.name)]
            free.remove(slot)
        elif piece.label in ("polite", "requests", "fillers"):
            pattern.append(Choice((words, ())))
        else:
            pattern += words
    return tuple(pattern)


def _clauses(draft: Draft) -> tuple[Clause, ...]:
    said = [(part.role, part.clause) for part in draft.parts if part.clause]
    return tuple([clause for role, clause in said if role == "do"] or [c for _, c in said])
