"""A catalogue's examples as the encoder sees them, and how near a text is to each meaning."""

from functools import cache, lru_cache

import numpy as np

from tutorbot_language.catalogue import Form
from tutorbot_language.encoders.base import Vector
from tutorbot_language.encoders.pretrained import MULTILINGUAL, model_for
from tutorbot_language.index import CentroidIndex, Index, Neighbour
from tutorbot_language.index_cache import cached_index
from tutorbot_language.parsing.clauses import MASK
from tutorbot_language.patterns import Hole, samples
from tutorbot_language.tables import label_words
from tutorbot_language.text import has_chinese, join
from tutorbot_language.understanding import Candidate
from tutorbot_language.vocabulary import Vocabulary

MAX_CANDIDATES = 5
CACHED_CLAUSES = 1000
# Beyond this, learning an English catalogue again for one Chinese sentence would take minutes.
MAX_EXAMPLES_TO_RELEARN = 3000


class Meanings:
    """Scores come in the order of the catalogue's forms."""

    def __init__(self, vocabulary: Vocabulary, encoder: str) -> None:
        self.forms = vocabulary.catalogue.forms
        self._something = vocabulary.parser.grammar.file.something
        self._labels = {form: label for label, form in enumerate(self.forms)}
        if examples := vocabulary.catalogue.rows:
            kind: type[Index] = CentroidIndex
            names = [label_words(form.intent) for form in self.forms]
        else:
            kind, names = Index, []
            cores = (
                (tuple(MASK if isinstance(word, Hole) else word for word in sample), label)
                for form, label in self._labels.items()
                for pattern in vocabulary.parser.examples[form]
                for sample in samples(pattern)
            )
            examples = [(self.as_text(core), label) for core, label in dict.fromkeys(cores)]
        self._index = cache(lambda chinese: cached_index(kind, examples, names, encoder, chinese))
        self._lacks_chinese = (
            len(examples) <= MAX_EXAMPLES_TO_RELEARN
            and model_for([text for text, _ in examples]) != MULTILINGUAL
        )
        self.index = self._index(False)
        # With values masked, the same few clauses come again and again.
        self.clause_scores = lru_cache(CACHED_CLAUSES)(lambda core: self.scores(self.as_text(core)))

    def as_text(self, core: tuple[str, ...]) -> str:
        mask = self._something["zh" if has_chinese("".join(core)) else "en"]
        return join([mask if word == MASK else word for word in core])

    def scores(self, text: str) -> Vector:
        return self._index_for(text).scores(text)

    def nearest(self, text: str, count: int = 3) -> list[Neighbour]:
        return self._index_for(text).nearest(text, count)

    def score_of(self, form: Form, core: tuple[str, ...]) -> float:
        return float(self.clause_scores(core)[self._labels[form]])

    def lead(self, scores: Vector) -> float:
        """How far the best score is ahead of any other meaning's."""
        best = str(self.forms[scores.argmax()])
        ranked = (each for each in np.argsort(-scores) if str(self.forms[each]) != best)
        return float(scores.max() - next((scores[each] for each in ranked), 0))

    def candidates(self, scores: Vector, among: Form | None = None) -> tuple[Candidate, ...]:
        """The best intents. Forms that outscore `among` were ruled out by their words."""
        ceiling = scores[self._labels[among]] if among else scores.max()
        best = {among.intent: float(ceiling)} if among else {}
        for label in np.argsort(-scores, kind="stable"):
            if scores[label] <= ceiling and len(best) < MAX_CANDIDATES:
                best.setdefault(self.forms[label].intent, float(scores[label]))
        return tuple(Candidate(*each) for each in best.items())

    def _index_for(self, text: str) -> Index:
        return self._index(self._lacks_chinese and has_chinese(text))
