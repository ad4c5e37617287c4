"""The benchmark's files, under the folder given as --data."""

from functools import cache
from pathlib import Path

from tutorbot_english.lexicon import CEFR_LEVELS
from tutorbot_runtime.text_files import read_text


def corpora(data: Path) -> list[Path]:
    names = (
        "tatoeba/eng.txt",
        "tatoeba/eng_extra.txt",
        "storyweaver/pages.tsv",
        "african_storybook/pages.tsv",
    )
    return [data / "corpora" / name for name in names]


def word_lists(data: Path) -> list[Path]:
    return sorted((data / "english/cefrj").glob("*vocabulary*.tsv"))


def rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in read_text(path).splitlines()]


@cache
def headwords(data: Path) -> list[tuple[str, str, int]]:
    """Each CEFR-J headword with its part of speech and level, 1 to 6."""
    return [
        (spelling, part_of_speech, CEFR_LEVELS.index(level) + 1)
        for path in word_lists(data)
        for headword, part_of_speech, level, *_ in rows(path)[1:]
        for spelling in headword.split("/")
    ]
