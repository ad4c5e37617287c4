"""The language model reads the LSTM's sentences for a teacher's words, ahead of time."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import astuple
from itertools import islice
from pathlib import Path

from tutorbot_english.language_model import language_model
from tutorbot_generator.judge import opinion
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import home_dir
from tutorbot_runtime.saving import replacing
from tutorbot_tutor import course
from tutorbot_tutor.supply.library import ready_for
from tutorbot_tutor.supply.need import Need

# Fitted to model-labelled sentences: it keeps half of the sensible, and an eighth of the odd.
_SENSIBLE = 0.0
_READ, _KEPT, _ENOUGH_READY = 10, 2, 2


class Vetted:
    """What passed, for each need. The file can be made again, so a damaged one is just empty."""

    def __init__(self) -> None:
        self._file: Path = home_dir() / "vetted-sentences.json"
        self._kept: dict[str, list[str]] = {}
        with suppress(OSError, ValueError, TypeError, AttributeError):
            stored = json.loads(self._file.read_bytes())
            self._kept = {key: list(map(str, texts)) for key, texts in stored.items()}

    def passed(self, need: Need) -> list[str] | None:
        """None until they have been read."""
        return self._kept.get(_key(need))

    def keep(self, need: Need, texts: list[str]) -> None:
        self._kept = self._kept | {_key(need): texts}
        with suppress(UserError), replacing(self._file, 0o700) as draft:
            draft.write_text(json.dumps(self._kept, ensure_ascii=False), "utf-8")


def vet(vetted: Vetted, written: Callable[[Need], Iterable[str]]) -> Iterator[bool]:
    """Goes through every lesson's words. It yields before each slow step, and may be left there."""
    for lesson in course.lessons()[0].values():
        has_drills = lesson.kind == "lesson" and not lesson.is_for_non_readers
        for word in lesson.words * has_drills:
            need = Need.of(lesson, word.word, lesson.grammar)
            if vetted.passed(need) is not None:
                continue
            yield True
            if len(ready_for(need)) >= _ENOUGH_READY:
                continue
            scores = {}
            for text in islice(written(need), _READ):
                yield True
                scores[text] = sense_of(text)
            best = sorted(scores, key=scores.__getitem__, reverse=True)[:_KEPT]
            vetted.keep(need, [text for text in best if scores[text] >= _SENSIBLE])


def sense_of(text: str) -> float:
    """How well the language model predicts each token, added to the judge's opinion.

    Asked outright whether a sentence makes sense, the large chat model does no better than chance.
    """
    model = language_model()
    return model.log_probabilities([text])[0] / len(model.ids(text)) + opinion(text).sense


def _key(need: Need) -> str:
    return json.dumps(astuple(need)[:-1], ensure_ascii=False)
