"""How near a text is to each form of a catalogue."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from tutorbot_language.catalogue import Form
from tutorbot_language.encoders.pretrained import MULTILINGUAL, model_for
from tutorbot_language.ranking.base import Thresholds
from tutorbot_language.ranking.cache import cached_index
from tutorbot_language.ranking.index import Example, Index, Neighbour
from tutorbot_language.tables import label_words
from tutorbot_language.text import has_chinese

CACHED_TEXTS = 1000
# Beyond this, learning an English catalogue again for one Chinese sentence would take minutes.
MAX_EXAMPLES_TO_RELEARN = 3000
# The nearest of many wordings is nearer than the mean of a few.
LISTED = Thresholds(0.6, 0.6, 0.75, 0.05)


class CosineRanker:
    def __init__(self, texts: Mapping[Form, Sequence[str]], encoder: str) -> None:
        self.forms = list(texts)
        examples = [
            Example(text, label, form.is_listed)
            for label, form in enumerate(self.forms)
            for text in texts[form]
        ]
        names = ["" if form.is_listed else label_words(form.intent) for form in self.forms]
        self._index = cache(lambda chinese: cached_index(examples, names, encoder, chinese))
        self._lacks_chinese = (
            len(examples) <= MAX_EXAMPLES_TO_RELEARN
            and model_for([each.text for each in examples]) != MULTILINGUAL
        )
        self.index = self._index(False)
        # With values masked, the same few clauses come again and again.
        self._scores = lru_cache(CACHED_TEXTS)(lambda text: self._index_for(text).scores(text))

    def scores(self, text: str) -> dict[Form, float]:
        return dict(zip(self.forms, self._scores(text).tolist(), strict=True))

    def thresholds(self, form: Form) -> Thresholds:
        return LISTED if form.is_listed else self.index.thresholds

    def nearest(self, text: str, count: int = 3) -> list[Neighbour]:
        return self._index_for(text).nearest(text, count)

    def _index_for(self, text: str) -> Index:
        return self._index(self._lacks_chinese and has_chinese(text))
