"""What the examples of one form show: their words, and where their slots stand."""

from collections.abc import Callable
from functools import cached_property

from tutorbot_language.annotation import COURTESIES, AnnotatedSentence
from tutorbot_language.catalogue import Form
from tutorbot_language.lexical.automaton import Automaton
from tutorbot_language.lexical.lexicon import Lexicon
from tutorbot_language.patterns import (
    Choice,
    Hole,
    Pattern,
    can_be_empty,
    is_plain,
    leaves,
    runs,
    samples,
)
from tutorbot_language.slots.mention import Mention
from tutorbot_language.text import join

# Enough to show how an intent's sentences are worded, and quick to read on first use.
MAX_READ = 60
# From this many examples on, an intent is seen to take all sorts of words and manners.
MANY = 8


class Examples:
    def __init__(
        self, form: Form, lexicon: Lexicon, annotate: Callable[[str], AnnotatedSentence]
    ) -> None:
        self.form, self.name, self.lexicon, self._annotate = form, str(form), lexicon, annotate
        self.articles = lexicon.articles
        self.patterns = [self._generalised(each) for each in form.examples]
        self.automaton: Automaton[None] = Automaton()
        for pattern in self.patterns:
            self.automaton.add(pattern, None, optional=self.articles)
        # Chinese verbs combine freely with the complements that their examples show.
        written = " ".join("".join(run) for pattern in self.patterns for run in runs(pattern))
        complements = lexicon.file.classes["complements"]
        used = [each for each in complements if "".join(map(str, each)) in written]
        self.extras = Automaton((pattern, None) for pattern in (*form.extras, *used))

    @cached_property
    def texts(self) -> list[str]:
        """The examples for the encoder, with the name of its kind in place of each value."""
        texts = [
            join([self.form.slots[w.name].kind if isinstance(w, Hole) else w for w in sample])
            for pattern in self.form.examples
            for sample in samples(pattern)
        ]
        if self.form.slots and not self.form.is_listed:
            texts = [join(masked(s, 0, len(s), ())) for s in map(self._annotate, texts)]
        return [*dict.fromkeys(texts), *self.form.rows]

    @cached_property
    def sentences(self) -> list[AnnotatedSentence]:
        """Empty for a listed form, whose wordings are fragments that show no usual manner."""
        return [] if self.form.is_listed else list(map(self._annotate, self.texts[:MAX_READ]))

    @property
    def are_many(self) -> bool:
        return len(self.texts) >= MANY

    @cached_property
    def words(self) -> set[str]:
        said = {token.text for sentence in self.sentences for token in sentence.tokens}
        return said | self.automaton.words | self.extras.words | self.articles

    @cached_property
    def neighbours(self) -> set[tuple[str, str, str]]:
        """The word before a slot, the slot, and the word after. Empty at an end or another slot."""
        found = set()
        for sample in (each for pattern in self.patterns for each in samples(pattern)):
            items = ["", *(item for item in sample if item not in self.articles), ""]
            words = [item if isinstance(item, str) else "" for item in items]
            holes = ((at, item) for at, item in enumerate(items) if isinstance(item, Hole))
            found |= {(words[at - 1], hole.name, words[at + 1]) for at, hole in holes}
        return found

    def word_before(self, sentence: AnnotatedSentence, at: int) -> str:
        return next((w for w in reversed(sentence.words(0, at)) if w not in self.articles), "")

    def _generalised(self, example: Pattern) -> Pattern:
        """In a plain sentence, a value stands for any value, and a courtesy is optional."""
        if not is_plain(example):
            return example
        sentence = self._annotate(join([str(word) for word in leaves(example)]))
        free = [slot for slot in self.form.slots.values() if slot.name not in self.form.sets]
        pattern: list[str | Hole | Choice] = []
        for piece in sentence.pieces(0, len(sentence)):
            words, values = sentence.words(piece.start, piece.end), sentence.readings(piece)
            if slot := next((s for s in free if any(v.label.fits(s) for v in values)), None):
                pattern += [] if slot.anywhere else [Hole(slot.name)]
                free.remove(slot)
            else:
                pattern += [Choice((words, ()))] if piece.label in COURTESIES else words
        return example if can_be_empty(tuple(pattern)) else tuple(pattern)


def masked(
    sentence: AnnotatedSentence, start: int, end: int, dropped: tuple[str, ...] = COURTESIES
) -> tuple[str, ...]:
    """These words as the encoder gets the examples: slips mended, and values named by kind."""
    words: list[str] = []
    for piece in sentence.pieces(start, end, dropped):
        if isinstance(piece.label, Mention):
            words.append((piece.label.kind or "").replace("_", " "))
        elif not piece.label:
            words.append(sentence.mended(piece.start))
    return tuple(filter(None, words))
