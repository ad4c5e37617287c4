"""Turns a teacher's word list into a lesson."""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.tables import HEADER_WITHIN_ROWS, SHEET_SUFFIXES, read_table, readings
from tutorbot_runtime.text_files import read_text
from tutorbot_tutor import course
from tutorbot_tutor.lesson import MAX_WORDS, Level

_COLUMNS = ("meaning", "picture", "number")
_OTHER_NAMES = {"words": "word", "english": "word", "vocabulary": "word", "英文": "word"}
_OTHER_NAMES |= {"chinese": "meaning", "中文": "meaning", "emoji": "picture", "no.": "number"}
_BULLET = re.compile(r"^\s*(\d+[.)、]\s*|[-*•]\s+)")
_ENGLISH = re.compile(r"(?=.*[A-Za-z])[\w '’.,!?/&()-]{1,60}")
_CHINESE = re.compile(r"[\u3400-\u9fff].*")


def make_lesson(file: Path, name: str, level: Level) -> int:
    """Saves the lesson, and gives the number of its words."""
    if name in course.files():
        raise UserError(f"there is already a lesson called {name!r}: choose another name")
    words: dict[str, dict[str, str]] = {}
    for line, word in _entries(file):
        if not _ENGLISH.fullmatch(word["word"]):
            raise UserError(f"{file}, line {line}: expected an English word or a short phrase")
        words.setdefault(word["word"].lower(), {key: text for key, text in word.items() if text})
        if len(words) > MAX_WORDS:
            raise UserError(f"{file} has more than the limit of {MAX_WORDS} words: divide it")
    if not words:
        raise UserError(f"{file} has no words")
    lesson = {"title": {"en": name}, "level": level, "words": list(words.values())}
    course.save(name, yaml.safe_dump(lesson, allow_unicode=True, sort_keys=False))
    return len(words)


def _entries(file: Path) -> Iterator[tuple[int, dict[str, str]]]:
    lines = _lines(file)
    if any(_is_header(text, at) for at, (_, text) in enumerate(lines[:HEADER_WITHIN_ROWS])):
        for line, row in read_table(file, ["word"], _COLUMNS, _OTHER_NAMES):
            yield line, {"word": row["word"], "picture": row["picture"], "zh-Hant": row["meaning"]}
        return
    for line, text in lines:
        entry = None
        for cell in re.split(r"[\t,;|，、；]", _BULLET.sub("", text)):
            meaning = _CHINESE.search(cell)
            english = " ".join(cell[: meaning and meaning.start()].strip(' "“”:：=(（-–').split())
            if english and not english.isdecimal():
                if entry:
                    yield line, entry
                entry = {"word": english}
            if meaning:
                entry = (entry or {"word": ""}) | {"zh-Hant": meaning[0].strip(' "“”)）')}
        if entry:
            yield line, entry


def _is_header(text: str, place: int) -> bool:
    cells = [cell.strip(' "').lower() for cell in re.split(r"[\t,;|]", text) if cell.strip()]
    named = {_OTHER_NAMES.get(cell, cell) for cell in cells}
    # Alone on a line, "English" or a later "word" may well be one of the words.
    is_heading = place == 0 and named == {"word"} and cells != ["english"]
    return is_heading or ("word" in named and not named.isdisjoint(_COLUMNS))


def _lines(file: Path) -> list[tuple[int, str]]:
    if file.suffix.lower() in SHEET_SUFFIXES:
        lines = [(line, "\t".join(cells)) for line, cells in next(readings(file))]
    else:
        lines = list(enumerate(read_text(file).split("\n"), 1))
    return [(line, text) for line, text in lines if text.strip()]
