"""The operations of the `records` service. They take and give plain data; files are base64."""

import base64
import io
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from inspect import signature
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Annotated, Any, Literal

from pydantic import Base64Bytes, Field, ValidationError, validate_call

from tutorbot_english.spellings import Spelling
from tutorbot_runtime.errors import UserError
from tutorbot_tutor import course, drafts, lesson_forms, levels, planning, word_lists
from tutorbot_tutor.exercises.body import told
from tutorbot_tutor.learner import Learner
from tutorbot_tutor.lesson import PLACEMENT, SPECIAL, Language, Level
from tutorbot_tutor.records import backups, class_lists, concerns, exports, imports, reports
from tutorbot_tutor.records.reports import Report
from tutorbot_tutor.records.store import Band, Store
from tutorbot_tutor.script import Script
from tutorbot_tutor.sentences import Sentences
from tutorbot_tutor.study import groups
from tutorbot_tutor.supply.need import Need

_PREVIEWED_WORDS = 10


class RecordsService:
    def __init__(self, store: Store, sentences: Sentences | None = None) -> None:
        self._store = store
        self._register = reports.Register(store)
        self._sentences = sentences or Sentences(store.vetoed)

    def run(self, operation: str, arguments: dict[str, Any]) -> Any:
        if operation not in OPERATIONS:
            raise UserError(
                f"no operation is called {operation[:40]!r}: choose from {', '.join(OPERATIONS)}"
            )
        if unknown := arguments.keys() - list(signature(getattr(self, operation)).parameters):
            raise UserError(f"{operation} has no argument called {min(unknown)[:40]!r}")
        try:
            return _CHECKED[operation](self, **arguments)
        except ValidationError as error:
            first = error.errors()[0]
            raise UserError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from error

    def class_report(self, class_name: str | None = None) -> Report:
        return self._register.report(class_name) | {
            "classes": self._register.classes(),
            "damage": self._store.damage(),
        }

    def learner_report(self, learner: str) -> Report:
        return reports.learner_report(self._store, self._store.learner(learner))

    def waiting_concerns(self) -> list[Report]:
        return concerns.waiting(self._store)

    def acknowledge(self, ids: list[Annotated[int, Field(ge=0, lt=2**31)]]) -> None:
        concerns.acknowledge(self._store, ids)

    def profile(self, key: str) -> Report | None:
        """Of the learner whose card holds the key."""
        if not (found := self._store.with_key(key)):
            return None
        return reports.overview(found) | {
            "next": planning.next_lesson(found, True),
            "picture_lesson": planning.picture_lesson(found),
        }

    def cards(self, class_name: str | None = None) -> list[Report]:
        shown = {"id", "name", "class_name", "number", "key"}
        return [each.model_dump(include=shown) for each in self._store.everyone(class_name)]

    def add_learner(
        self,
        name: str,
        class_name: str = "",
        level: str = "",
        language: str = "",
        number: str = "",
    ) -> Report:
        learner = class_lists.new_learner(
            name, level, language, class_name=class_name.strip(), number=number.strip()
        )
        class_lists.add_once(self._store, learner)
        return {"id": learner.id, "key": learner.key}

    def change_learner(
        self,
        learner: str,
        name: str | None = None,
        class_name: str | None = None,
        level: Level | None = None,
        language: Language | None = None,
        spelling: Spelling | None = None,
        new_card: bool = False,
        number: str | None = None,
    ) -> None:
        def change(found: Learner) -> None:
            fresh = class_lists.new_learner(
                found.name if name is None else name,
                class_name=found.class_name if class_name is None else class_name.strip(),
                number=found.number if number is None else number.strip(),
            )
            found.name, found.class_name, found.number = fresh.name, fresh.class_name, fresh.number
            found.language, found.spelling = language or found.language, spelling or found.spelling
            found.is_language_chosen |= bool(language)
            if level and not (found.is_placed and level == found.level):
                levels.set_level(found, level)
            if level:
                # Its result would overrule the teacher.
                _withdraw(found, PLACEMENT)
            if new_card:
                found.key = fresh.key

        self._store.edit(learner, change)

    def assign(self, learners: list[str], lesson: str, withdraw: bool = False) -> None:
        if not withdraw and lesson not in SPECIAL:
            course.lesson(lesson)

        def change(found: Learner) -> None:
            if withdraw:
                _withdraw(found, lesson)
            else:
                found.assigned = [each for each in found.assigned if each != lesson] + [lesson]

        for learner in learners:
            self._store.edit(learner, change)

    def enter_band(
        self,
        learner: str,
        occasion: Literal["pre", "post"],
        band: Annotated[float, Field(ge=0, le=9, multiple_of=0.5)],
    ) -> None:
        row = Band(time.time(), occasion, "", "examiner", band, band)
        self._store.change(learner, lambda _: (None, [row]))

    def remove_band(
        self, learner: str, occasion: Literal["pre", "post"], at: float | None = None
    ) -> None:
        """An examiner's: the one that was entered `at` that time, or else the latest."""
        entered = [
            band
            for band in self._store.bands(learner)
            if (band.source, band.occasion) == ("examiner", occasion) and at in (None, band.at)
        ]
        if not entered:
            raise UserError(f"there is no examiner's band for the {occasion}-test to remove")
        self._store.remove_band(learner, entered[-1])

    def forget(self, learner: str, thing: str | None = None) -> None:
        """One thing that the robot remembers of the learner, or else all of them."""

        def change(found: Learner) -> None:
            found.memories = [each for each in found.memories if thing not in (None, each.thing)]

        self._store.edit(learner, change)

    def delete_learner(self, learner: str) -> None:
        self._store.delete(learner)

    def merge_learners(self, learner: str, duplicate: str) -> None:
        self._store.merge(learner, duplicate)

    def import_class(
        self,
        file_name: str,
        content: Base64Bytes,
        class_name: str = "",
        preview: bool = False,
        same: list[str] | None = None,
    ) -> Report:
        with _uploaded(file_name, content) as file:
            return imports.import_class(
                self._store, file, class_name.strip(), preview=preview, same=same
            )

    def export(self, kind: Literal["csv", "xlsx"], class_name: str | None = None) -> str:
        return base64.b64encode(exports.exported(self._store, kind, class_name)).decode()

    def backup(self) -> str:
        return base64.b64encode(backups.backup_of(self._store.database)).decode()

    def lessons(self, language: Language = "en") -> Report:
        good, broken = course.lessons()
        listed = [
            {
                "name": name,
                "title": lesson.title.read_in(language),
                "picture": lesson.cover,
                "is_role_play": bool(lesson.goals),
                **lesson.model_dump(include={"kind", "level", "topic", "grammar", "draft"}),
            }
            for name, lesson in good.items()
        ]
        own = {name: course.is_built_in(name) for name in course.files() if course.is_own(name)}
        edited = [name for name, is_built_in in own.items() if is_built_in]
        return {"lessons": listed, "broken": broken, "own": list(own), "edited": edited}

    def lesson_source(self, name: str) -> str:
        return course.source(name)

    def save_lesson(self, name: str, source: str, offer: bool = False) -> None:
        course.save(name, source, offer)

    def lesson_fields(self, name: str) -> Report:
        return lesson_forms.fields_of(name)

    def save_fields(self, fields: dict[str, Any], name: str = "", offer: bool = False) -> str:
        return lesson_forms.save(name, fields, offer)

    def writings(self, lesson: str) -> list[Report]:
        """Of everyone who has handed it in, or has it assigned."""
        return [
            reports.overview(each) | {"writings": found}
            for each in self._store.everyone()
            if (found := drafts.writings(self._store, each.id, lesson)) or lesson in each.assigned
        ]

    def delete_lesson(self, name: str) -> list[str]:
        """Gives the learners who lose it. What they have learnt from it stays on their records."""
        course.delete(name)
        if name in course.files():
            return []

        def drop(found: Learner) -> None:
            _withdraw(found, name)
            if found.session and found.session.lesson == name:
                found.session = None

        losers = [
            each.id
            for each in self._store.everyone()
            if name in (*each.assigned, *each.paused_tests, each.session and each.session.lesson)
        ]
        for learner in losers:
            self._store.edit(learner, drop)
        return losers

    def preview_words(self, name: str, file_name: str, content: Base64Bytes) -> Report:
        name = word_lists.free_name(name, replace=True)
        with _uploaded(file_name, content) as file:
            listed = word_lists.read_words(file)
        return asdict(listed) | {"name": name, "replaces": course.is_own(name)}

    def import_words(
        self,
        name: str,
        level: Level,
        file_name: str,
        content: Base64Bytes,
        replace: bool = False,
        draft: bool = False,
    ) -> int:
        with _uploaded(file_name, content) as file:
            listed = word_lists.read_words(file)
        word_lists.make_lesson(listed, name, level, replace, draft)
        return len(listed.words)

    def preview(self, name: str) -> list[str]:
        lesson = course.lesson(name)
        words = secrets.SystemRandom().sample(
            lesson.words, min(len(lesson.words), _PREVIEWED_WORDS)
        )
        shown: list[str | None] = []
        for need in (Need.of(lesson, word.word, lesson.grammar) for word in words):
            ready = [each.text for each in self._sentences.ready(need)]
            shown += ready or [self._sentences.fresh(need)]
        return list(filter(None, shown))

    def gestures(self) -> list[Report]:
        """For the class's game, each with the sentence that says what the robot did."""
        return [
            {"text": told(each), "picture": each.picture, "steps": list(map(asdict, each.motion))}
            for each in Script.load().actions
            if all(step.intent == "gesture" for step in each.motion)
        ]

    def vetoes(self) -> list[str]:
        return self._store.vetoed()

    def veto(self, sentence: Annotated[str, Field(max_length=600)], withdraw: bool = False) -> None:
        self._store.set_vetoed(sentence, not withdraw)

    def draw_groups(self, class_name: str | None = None) -> int:
        return groups.draw_groups(self._store, class_name)

    def study(self, class_name: str | None = None) -> Report:
        from tutorbot_tutor.study.analysis import compare
        from tutorbot_tutor.study.plot import plot

        pairs, left_out = groups.stored_pairs(self._store, class_name)
        picture = io.BytesIO()
        if comparisons := compare(pairs):
            plot(comparisons, picture)
        encoded = base64.b64encode(picture.getvalue()).decode()
        return {
            "comparisons": list(map(asdict, comparisons)),
            "left_out": left_out,
            "plot": encoded,
        }


OPERATIONS = [name for name in vars(RecordsService) if not name.startswith("_") and name != "run"]
_CHECKED = {name: validate_call(getattr(RecordsService, name)) for name in OPERATIONS}


def _withdraw(learner: Learner, name: str) -> None:
    """A test that was begun is dropped too."""
    learner.assigned = [each for each in learner.assigned if each != name]
    learner.paused_tests.pop(name, None)
    if name in SPECIAL and learner.session and planning.assigned_name(learner.session) == name:
        learner.session = None


@contextmanager
def _uploaded(file_name: str, content: bytes) -> Iterator[Path]:
    with TemporaryDirectory() as folder, TemporaryFile() as nameless:
        suffix = Path(file_name).suffix
        file = Path(folder, f"upload{suffix if suffix[1:].isalnum() and len(suffix) < 6 else ''}")
        # Only a link has a name, so no list of pupils outlives a tutor that is killed.
        file.symlink_to(f"/proc/{os.getpid()}/fd/{nameless.fileno()}")
        file.write_bytes(content)
        try:
            yield file
        except UserError as error:
            raise UserError(str(error).replace(str(file), file_name[:80])) from error
