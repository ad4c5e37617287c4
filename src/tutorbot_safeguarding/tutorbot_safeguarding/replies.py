"""safeguarding.yaml: what a pupil who may need help is told, and how they say "go on"."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Self

from pydantic import BeforeValidator, Field

from tutorbot_runtime.paths import config_file, default_config_file
from tutorbot_runtime.reloading import Reloading
from tutorbot_runtime.yaml_files import Schema, load_yaml
from tutorbot_safeguarding.classifier import concern_in
from tutorbot_safeguarding.kinds import Kind

RESUME = "resume"

_FILE = "safeguarding.yaml"


def _by_language(phrase: object) -> object:
    if isinstance(phrase, dict) and "en" not in phrase:
        raise ValueError("needs an `en` wording, which serves any language not listed")
    return {"en": phrase} if isinstance(phrase, str) else phrase


_Words = Annotated[str, Field(min_length=1)]
_Phrase = Annotated[dict[str, _Words], BeforeValidator(_by_language)]


class Replies(Schema):
    adult: _Phrase = Field(default_factory=dict)
    thanks: _Phrase = Field(default_factory=dict)
    danger: _Phrase = Field(default_factory=dict)
    more: _Phrase = Field(default_factory=dict)
    stored: _Phrase = Field(default_factory=dict)
    not_stored: _Phrase = Field(default_factory=dict)
    when_ready: _Phrase = Field(default_factory=dict)
    aloud: _Phrase = Field(default_factory=dict)
    aloud_stored: _Phrase = Field(default_factory=dict)
    aloud_when_ready: _Phrase = Field(default_factory=dict)
    going_on: _Phrase = Field(default_factory=dict)
    answer_kept: _Phrase = Field(default_factory=dict)
    go_on: list[_Words] = Field(default_factory=list)
    fillers: list[_Words] = Field(default_factory=list)

    @classmethod
    def load(cls, path: Path) -> Self:
        """What the school's copy leaves out is the default's."""
        own = load_yaml(path, cls).model_dump(exclude_defaults=True)
        return load_yaml(default_config_file(_FILE), cls).model_copy(update=own)

    @classmethod
    def followed(cls) -> Reloading[Self]:
        return Reloading(lambda: config_file(_FILE), cls.load)

    def phrase(self, name: str, language: str = "en") -> str:
        wordings: dict[str, str] = getattr(self, name)
        return wordings.get(language, wordings["en"])

    def written(self, kind: Kind | None, language: str, is_stored: bool) -> str:
        """Without a `kind`, for words that only follow a concern."""
        opening = "danger" if kind == "danger" else "thanks" if kind else "more"
        names = [opening, "stored" if is_stored else "not_stored", "when_ready"]
        return self._joined(names, language).replace("{adult}", self.phrase("adult", language))

    def spoken(self, language: str, is_stored: bool) -> str:
        return self._joined(["aloud", *["aloud_stored"] * is_stored, "aloud_when_ready"], language)

    def concern_in(self, text: str) -> Kind | None:
        """The words that end a break must never begin one, whatever the classifier makes of it."""
        return concern_in(text) if text.strip() and not self._says_go_on(text) else None

    def going_on_by(self, action: str, text: str) -> str | None:
        """The lesson action by which a turn ends a break, or None if the pupil is still telling.

        "Help me" and "I don't know" ask for a hint in a lesson, but not in a break.
        """
        if self._says_go_on(text):
            return RESUME
        if action in ("start", "end", "skip", RESUME):
            return action
        return RESUME if action in ("repeat", "slower", "hint") and not text.strip() else None

    def _joined(self, names: Sequence[str], language: str) -> str:
        return (" " if language == "en" else "").join(self.phrase(name, language) for name in names)

    def _says_go_on(self, text: str) -> bool:
        plain = unicodedata.normalize("NFKC", text).lower().replace("’", "'")
        rest, found = re.subn(_any_of(self.go_on), " ", plain)
        return bool(found) and not re.search(r"\w", re.sub(_any_of(self.fillers), " ", rest))


def _any_of(phrases: Sequence[str]) -> str:
    longest_first = sorted((each.lower() for each in phrases), key=len, reverse=True)
    return "|".join(
        rf"(?<![a-z']){re.escape(each)}(?![a-z'])" if each.isascii() else re.escape(each)
        for each in longest_first
    )
