"""Turns a teacher's word list into a lesson."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import yaml

from tutorbot_english.typography import tidied
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.tables import (
    HEADER_WITHIN_ROWS,
    SHEET_SUFFIXES,
    aliases,
    read_table,
    readings,
)
from tutorbot_runtime.text_files import read_text
from tutorbot_tutor import course
from tutorbot_tutor.lesson import MAX_WORDS, Level

_COLUMNS = ("meaning", "picture", "number")
_UNUSED_COLUMNS = ("part of speech", "pos", "definition", "example sentence", "詞性", "词性")
_OTHER_NAMES = aliases(
    {
        "word": "words, english, english word, vocabulary, 英文, 生字, 單字, 單詞, 单词",
        "meaning": "meanings, translation, translations, chinese, chinese meaning, "
        "chinese translation, 中文, 中文意思, 意思, 解釋, 解释, 翻譯, 翻译",
        "picture": "emoji",
        "number": "no.",
    }
)
_SHORT_TAG = "(?:n|v|vi|vt|adj|adv|prep|pron|conj|det|interj|phr)"
_TAG = (
    rf"(?:{_SHORT_TAG}|noun|verb|adjective|adverb|preposition|phrase|phrasal|[名動动形副][詞词]?)"
)
# In brackets, as "(n., v.)", or else with its full stop, as "n./v.".
_PART_OF_SPEECH = re.compile(
    rf"[(\[（] ?(?:{_TAG}\b[ .,/&]*)+[)\]）]|(?<=[\s,;|])(?:{_SHORT_TAG}\.[/&]?)+(?![a-z])", re.I
)
_BULLET = re.compile(r"^\s*(\d+[.)、]\s*|[-*•]\s+)")
_ENGLISH = re.compile(r"(?=.*[A-Za-z])[\w '.,!?/&()-]{1,60}")
_CHINESE = re.compile(r"[\u3400-\u9fff].*")


def make_lesson(file: Path, name: str, level: Level) -> int:
    """Saves the lesson, and gives the number of its words."""
    if name in course.files():
        raise UserError(f"there is already a lesson called {name!r}: choose another name")
    words: dict[str, dict[str, str]] = {}
    meanings: defaultdict[str, list[str]] = defaultdict(list)
    for line, word, meaning in _entries(file):
        word["word"] = tidied(word["word"])
        if not _ENGLISH.fullmatch(word["word"]):
            problem = f"expected an English word or a short phrase, not {word['word'][:70]!r}"
            raise UserError(f"{file}, line {line}: {problem}")
        key = word["word"].lower()
        words.setdefault(key, {field: text for field, text in word.items() if text})
        if meaning and meaning not in meanings[key]:
            meanings[key].append(meaning)
            words[key]["zh-Hant"] = "；".join(meanings[key])
        if len(words) > MAX_WORDS:
            raise UserError(f"{file} has more than the limit of {MAX_WORDS} words: divide it")
    if not words:
        raise UserError(f"{file} has no words")
    lesson = {"title": {"en": name}, "level": level, "words": list(words.values())}
    course.save(name, yaml.safe_dump(lesson, allow_unicode=True, sort_keys=False))
    return len(words)


def _entries(file: Path) -> Iterator[tuple[int, dict[str, str], str]]:
    """Each word with its line, and again with each of its meanings."""
    lines = _lines(file)
    if any(_is_header(text, at) for at, (_, text) in enumerate(lines[:HEADER_WITHIN_ROWS])):
        for line, row in read_table(file, ["word"], _COLUMNS, _OTHER_NAMES):
            word = _untagged(row["word"]).strip()
            yield line, {"word": word, "picture": row["picture"]}, row["meaning"]
        return
    for line, text in lines:
        word = ""
        for cell in re.split(r"[\t,;|，、；]", _untagged(_BULLET.sub("", text))):
            meaning = _CHINESE.search(cell)
            english = " ".join(cell[: meaning and meaning.start()].strip(' "“”:：=(（-–').split())
            if english and not english.isdecimal():
                word = english
                yield line, {"word": word}, ""
            if meaning:
                yield line, {"word": word}, meaning[0].strip(' "“”)）\r')


def _untagged(text: str) -> str:
    return re.sub(" +", " ", _PART_OF_SPEECH.sub(" ", text))


def _is_header(text: str, place: int) -> bool:
    cells = [cell.strip(' "').lower() for cell in re.split(r"[\t,;|]", text) if cell.strip()]
    named = {_OTHER_NAMES.get(cell, cell) for cell in cells}
    # Alone on a line, "English" or a later "word" may well be one of the words.
    is_heading = place == 0 and named == {"word"} and cells != ["english"]
    return is_heading or ("word" in named and not named.isdisjoint(_COLUMNS + _UNUSED_COLUMNS))


def _lines(file: Path) -> list[tuple[int, str]]:
    if file.suffix.lower() in SHEET_SUFFIXES:
        lines = [(line, "\t".join(cells)) for line, cells in next(readings(file))]
    else:
        lines = list(enumerate(read_text(file, course.MAX_BYTES).split("\n"), 1))
    return [(line, text) for line, text in lines if text.strip()]
