"""Turns a teacher's word list into a lesson."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from tutorbot_english.typography import tidied
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.tables import (
    HEADER_WITHIN_ROWS,
    SHEET_SUFFIXES,
    Columns,
    Record,
    aliases,
    below_header,
    read_tables,
)
from tutorbot_runtime.text_files import read_text
from tutorbot_runtime.workbooks import Sheet, read_sheets
from tutorbot_tutor import course
from tutorbot_tutor.lesson import MAX_WORDS, SPECIAL, Level
from tutorbot_tutor.word_lines import CHINESE, Entry, entries, is_heading, without_notes

_COLUMNS = Columns(
    [["word"]],
    ("meaning", "chinese", "definition", "picture"),
    aliases(
        {
            "word": "words, english, english word, vocabulary, term, "
            "英文, 英語, 英语, 生字, 單字, 單詞, 单词",
            "meaning": "meanings, translation, translations, 意思, 解釋, 解释, 翻譯, 翻译, "
            "釋義, 释义, 詞義, 词义",
            "chinese": "chinese meaning, chinese translation, 中文, 中文意思, 中文释义, 汉语",
            "picture": "emoji",
            "number": "no., #, 序號, 序号",
            "unused": "part of speech, pos, example, example sentence, phonetics, pronunciation, "
            "ipa, unit, 詞性, 词性, 音標, 音标, 例句",
        }
    ),
)
_ENGLISH = re.compile(r"(?=.*[A-Za-z])[\w '.,!?/&()-]{1,60}")
_QUOTED_CELL = re.compile(r'(?<![^\t,;\n])"[^"]*"(?![^\t,;\n])')


@dataclass
class Listed:
    word: str
    picture: str = ""
    chinese: list[str] = field(default_factory=list)
    definitions: list[str] = field(default_factory=list)


@dataclass
class WordList:
    words: list[Listed]
    skipped: list[str]


def read_words(file: Path) -> WordList:
    words: dict[str, Listed] = {}
    skipped = []
    for place, entry in _entries(file):
        if entry.skipped:
            skipped.append(f"{place}: {entry.skipped[:100]}")
            continue
        if not _ENGLISH.fullmatch(text := tidied(entry.word).strip()):
            problem = f"expected an English word or a short phrase, not {text[:70]!r}"
            raise UserError(f"{file}, {place}: {problem}")
        word = words.setdefault(text.lower(), Listed(text, entry.picture))
        meanings = word.chinese if CHINESE.search(entry.meaning) else word.definitions
        meaning = re.sub(r"[\0-\x20\s]+", " ", entry.meaning).strip()
        if meaning and meaning not in meanings:
            meanings.append(meaning)
        if len(words) > MAX_WORDS:
            raise UserError(f"{file} has more than the limit of {MAX_WORDS} words: divide it")
    if not words:
        raise UserError(f"{file} has no words")
    return WordList(list(words.values()), skipped)


def free_name(title: str, replace: bool = False) -> str:
    """The name of the lesson that would have this title."""
    name = course.name_for(title)
    if course.is_built_in(name) or name in SPECIAL:
        raise UserError(f"there is a built-in lesson called {name!r}: choose another name")
    if course.is_own(name) and not replace:
        raise UserError(
            f"there is already a lesson called {name!r}: choose another name, or replace it"
        )
    return name


def make_lesson(
    listed: WordList, title: str, level: Level, replace: bool = False, draft: bool = False
) -> str:
    """Gives its name."""
    name = free_name(title, replace)
    words = [
        {
            "word": each.word,
            "picture": each.picture,
            "zh-Hant": "；".join(each.chinese),
            "definition": "; ".join(each.definitions),
        }
        for each in listed.words
    ]
    filled = [{key: text for key, text in word.items() if text} for word in words]
    lesson: dict[str, object] = {"draft": True} if draft else {}
    lesson |= {"title": {"en": " ".join(title.split())}, "level": level, "words": filled}
    course.save(name, yaml.safe_dump(lesson, allow_unicode=True, sort_keys=False))
    return name


def _entries(file: Path) -> Iterator[tuple[str, Entry]]:
    if file.suffix.lower() not in SHEET_SUFFIXES:
        text = read_text(file, course.MAX_BYTES, any_encoding=True)
        lines = list(_lines(text))
        records = read_tables(file, _COLUMNS)[0][0].records if _has_header(lines) else None
        for at, entry in _of_table(records) if records else entries(lines):
            yield f"line {at}", entry
        return
    sheets = [sheet for sheet in read_sheets(file) if sheet.rows]
    found = {sheet.name: _of_sheet(file, sheet) for sheet in sheets if not sheet.is_hidden}
    # Beside a list with meanings or a header, a sheet with neither holds notes.
    lists = [name for name, (_, is_list) in found.items() if is_list] or list(found)
    for sheet in sheets:
        if sheet.name in lists:
            yield from ((f"sheet {sheet.name}, line {at}", e) for at, e in found[sheet.name][0])
        else:
            reason = "it is hidden" if sheet.is_hidden else "it has no header and no meanings"
            yield f"sheet {sheet.name}", Entry(skipped=reason)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """A line break inside a spreadsheet's cell, which it saves in quotes, ends no line."""
    at = 1
    for line in _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", "\r"), text).split("\n"):
        if line.strip():
            yield at, line.replace("\r", " ")
        at += 1 + line.count("\r")


def _of_sheet(file: Path, sheet: Sheet) -> tuple[list[tuple[int, Entry]], bool]:
    """And whether it is surely a word list."""
    lines = [(at, "\t".join(cells)) for at, cells in sheet.rows]
    source = f"{file}, sheet {sheet.name}"
    records = below_header(source, sheet.rows, _COLUMNS) if _has_header(lines) else None
    found = list(_of_table(records) if records else entries(lines))
    return found, bool(records) or any(entry.meaning for _, entry in found)


def _of_table(records: Iterator[Record]) -> Iterator[tuple[int, Entry]]:
    for line, row in records:
        meanings = [row[name] for name in ("chinese", "meaning", "definition") if row[name]]
        if not meanings:
            # With nothing beside it, a cell may hold its own meaning.
            if is_heading(row["word"]) or CHINESE.search(row["word"]):
                yield from entries([(line, row["word"])])
                continue
            if not row["word"]:
                yield line, Entry(skipped="it has no word")
                continue
        for meaning in meanings or [""]:
            plain = without_notes(f" {meaning}") if CHINESE.search(meaning) else meaning
            yield line, Entry(without_notes(row["word"]), plain.strip(), row["picture"])


def _has_header(lines: list[tuple[int, str]]) -> bool:
    for place, (_, text) in enumerate(lines[:HEADER_WITHIN_ROWS]):
        cells = [cell.strip(' "').lower() for cell in re.split(r"[\t,;|]", text) if cell.strip()]
        named = set(_COLUMNS.named(cells))
        # "English", "term", "no" or a later "word" may well be one of the words.
        if named == {"word"}:
            if place == 0 and cells not in (["english"], ["term"]) and len(cells) == 1:
                return True
        elif "word" in named and ("" not in named or named & {*_COLUMNS.optional, "unused"}):
            return True
    return False
