"""Finds a catalogue's values and the languages' word classes in a text."""

from collections.abc import Iterator

from tutorbot_language.annotation import AnnotatedSentence
from tutorbot_language.catalogue import Catalogue
from tutorbot_language.examples import Examples
from tutorbot_language.lexical.automaton import Automaton, Sentence, Spelling
from tutorbot_language.lexical.lexicon import Classes, Lexicon
from tutorbot_language.lexical.spelling import ANY_NAME, ANY_WORD, Speller
from tutorbot_language.patterns import runs
from tutorbot_language.slots import numerals
from tutorbot_language.slots.mentions import MentionFinder
from tutorbot_language.text import tokenise

MAX_CHARACTERS = 500
MAX_TOKENS = 100

# Nothing that resembles one of these is repaired without a question.
_RISKY = ("never_misheard", "negation", "condition", "time", "unsupported")
# These never count as just any word.
_MEANINGFUL = ["prepositions", "then", "pronouns", "subjects", "openers", "retracting"]
_MEANINGFUL += ["reporting", "corrections"]


class Annotator:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue, file = catalogue, catalogue.file
        fillers = file.robot_names + file.fillers
        self.lexicon = lexicon = Lexicon(
            {"fillers": fillers, "unsupported": file.unsupported, "idioms": file.idioms}
        )
        self.mentions = mentions = MentionFinder(catalogue, lexicon.file.times)
        self.remarks = Automaton((pattern, None) for pattern in file.remarks)
        self.examples = {form: Examples(form, lexicon, self._literal) for form in catalogue.forms}
        moving = (each for form, each in self.examples.items() if form.moves)
        self.verbs = {word for each in moving for word in each.automaton.root.edges}
        names = mentions.names.words | mentions.qualities.words
        self._speller = Speller(
            [
                *(lexicon.automaton, self.remarks, mentions.names, mentions.qualities),
                *(mentions.whereabouts, mentions.quantities.units),
                Automaton(((word,), None) for word in numerals.WORDS),
                *(a for each in self.examples.values() for a in (each.automaton, each.extras)),
            ],
            lexicon.words(*_RISKY),
            numerals.WORDS - {"and", "of", "point"},
            set(filter(str.isascii, names | lexicon.words(*_MEANINGFUL))),
            [lexicon.file.sounds_like, file.sounds_like],
            lexicon.file.inflections,
        )

    def annotate(self, text: str, clip: bool = False) -> AnnotatedSentence | None:
        """None if the text is past the limits of length, unless it is to be clipped to them."""
        tokens = tokenise(text[:MAX_CHARACTERS])
        if not clip and (len(text) > MAX_CHARACTERS or len(tokens) > MAX_TOKENS):
            return None
        return self._annotated(self._speller.as_written(tokens[:MAX_TOKENS]), text)

    def repaired(self, sentence: AnnotatedSentence) -> AnnotatedSentence | None:
        """With the words that it may have been meant to have, if any may be a slip."""
        repaired = self._speller.repaired(sentence, sentence.classes.fixed_positions())
        return self._annotated(repaired, sentence.text) if repaired else None

    def phrases(self) -> Iterator[tuple[str, ...]]:
        """The stretches of plain words in the catalogue's names, units and examples."""
        measures = self.catalogue.file.measures.values()
        for patterns in (
            [each for each, _ in self.mentions.patterns],
            *(each for measure in measures for each in measure.units.values()),
            *(each.patterns for each in self.examples.values()),
        ):
            found = (run for pattern in patterns for run in runs(pattern))
            yield from (run for run in found if ANY_WORD not in run and ANY_NAME not in run)

    def _literal(self, text: str) -> AnnotatedSentence:
        tokens = tokenise(text)
        return self._annotated(Sentence(tokens, [[Spelling(each.text)] for each in tokens]), text)

    def _annotated(self, sentence: Sentence, text: str) -> AnnotatedSentence:
        classes = Classes(self.lexicon.automaton.find(sentence))
        mentions = self.mentions.find(sentence, classes)
        return AnnotatedSentence(sentence.tokens, sentence.spellings, text, classes, mentions)
