"""Finds the smallest corrections. When in doubt it leaves a sentence alone, and says so."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import takewhile

from tutorbot_english.checking import rules
from tutorbot_english.checking.mending import Mended, mended
from tutorbot_english.checking.proposal import MECHANICS, applied
from tutorbot_english.checking.tagger import Context, Tag
from tutorbot_english.words import in_sentence_case, is_latin, is_mostly_latin, sentence_pieces
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.yaml_files import Schema, load_yaml

MAX_CHARACTERS = 50_000

_NEIGHBOURS = 2


@dataclass(frozen=True)
class Edit:
    start: int
    end: int
    replacement: str
    type: str
    explanation: str
    # The few mended words on each side that are right with it. None if it is itself in doubt.
    neighbours: tuple[str, str] | None = None


@dataclass(frozen=True)
class Sentence:
    """`is_complete`: once its edits are made, it may be shown as a model of good English."""

    start: int
    end: int
    is_complete: bool = False
    is_senseless: bool = False


@dataclass(frozen=True)
class Checked:
    text: str
    edits: tuple[Edit, ...]
    sentences: tuple[Sentence, ...]

    @property
    def corrected(self) -> str:
        return applied(self.text, self.edits)

    @property
    def grammar_edits(self) -> list[Edit]:
        return [edit for edit in self.edits if edit.type not in MECHANICS]

    @property
    def is_complete(self) -> bool:
        # So long a run of letters that it is no prose belongs to no sentence.
        vouched = "".join(
            self.text[each.start : each.end] for each in self.sentences if each.is_complete
        )
        return 0 < sum(map(str.isalnum, vouched)) == sum(map(str.isalnum, self.text))

    def edits_in(self, sentence: Sentence) -> list[Edit]:
        return [
            edit for edit in self.edits if sentence.start <= edit.start <= edit.end <= sentence.end
        ]

    def mended(self, sentence: Sentence) -> str:
        return applied(self.text[: sentence.end], self.edits_in(sentence))[sentence.start :]


class _Reason(Schema):
    simple: str
    full: str


class _Reasons(Schema):
    reasons: dict[str, _Reason]


def check(text: str, *, question: str = "", simply: bool = False, quick: bool = False) -> Checked:
    """`simply` gives the reasons in a beginner's words. `quick` does without the chat model."""
    refuse_if_too_long(text)
    edits, sentences, context = list[Edit](), [], Context(question)
    for start, end, is_opening in sentence_pieces(text):
        # Line breaks and tabs inside a sentence would only confuse the models.
        written = re.sub(r"\s", " ", text[start:end])
        if not is_mostly_latin(written):
            sentences.append(Sentence(start, end))
            continue
        found = mended(in_sentence_case(written), context, quick)
        edits += (
            edit
            for edit in _edits(found, start, written.isupper(), simply)
            if is_opening or (edit.type, edit.start) != ("capitalisation", start)
        )
        sentences.append(Sentence(start, end, found.is_complete, found.is_senseless))
        context = Context(question, found.draft.text)
    return Checked(text, tuple(edits), tuple(sentences))


def refuse_if_too_long(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise UserError(f"the text is longer than the limit of {MAX_CHARACTERS:,} characters")


def _edits(found: Mended, offset: int, is_upper: bool, simply: bool) -> Iterator[Edit]:
    for start, end, edit in found.draft.placed():
        # Names cannot be told from misspelt words in capitals.
        if not (is_upper and edit.type in MECHANICS):
            reason = _reasons()[edit.type]
            yield Edit(
                offset + edit.start,
                offset + edit.end,
                edit.replacement.upper() if is_upper else edit.replacement,
                edit.type,
                reason.simple if simply else reason.full,
                _neighbours(found, start, end),
            )


def _neighbours(found: Mended, start: int, end: int) -> tuple[str, str] | None:
    text, tags, doubted = found.draft.text, found.left.tags, found.doubted

    def is_doubted(start: int, end: int) -> bool:
        # A place without words, where one is missing, puts both its neighbours in doubt.
        return any(start <= last and first <= end for first, last in doubted)

    def is_trusted(tag: Tag) -> bool:
        word = text[tag.start : tag.end]
        return not is_doubted(tag.start, tag.end) and is_latin(word) and word[:1].isalnum()

    if found.is_senseless or is_doubted(start, end):
        return None
    before = list(
        takewhile(is_trusted, [tag for tag in tags if tag.end <= start][::-1][:_NEIGHBOURS])
    )
    after = list(takewhile(is_trusted, [tag for tag in tags if tag.start >= end][:_NEIGHBOURS]))
    first, last = before[-1].start if before else start, after[-1].end if after else end
    return text[first:start], text[end:last]


@cache
def _reasons() -> dict[str, _Reason]:
    return load_yaml(rules.DATA / "reasons.yaml", _Reasons).reasons
