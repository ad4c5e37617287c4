"""Reads text files into clean sentences, and splits off those that are held out."""

import re
import sys
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path

from tutorbot_english.lexicon import lemmas, tags
from tutorbot_english.typography import tidied
from tutorbot_english.words import END_MARKS, split_sentences
from tutorbot_generator.names import capitalised
from tutorbot_generator.tokens import cased_tokens, tokenise
from tutorbot_generator.vocabulary import stem_of
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.tables import unquoted
from tutorbot_runtime.text_files import DOCUMENT_SUFFIXES, check_text_file, read_text

SUFFIXES = (".txt", ".md", ".tsv")
MAX_FILE_BYTES = 200_000_000
HELD_OUT_ONE_IN = 50
MOST_NEAR_DUPLICATES = 4
TURNS_A_DOCUMENT = 40

_BULLET = re.compile(r"^\s*(?:[-*•>]|\d+[.)])\s+")


@dataclass(frozen=True)
class Example:
    tokens: tuple[str, ...]
    answers: tuple[str, ...] = ()  # the other speaker's last sentence, in a dialogue
    document: str | None = None


def read_examples(corpora: Sequence[Path], dialogues: Sequence[Path]) -> Iterator[Example]:
    """A file without any gets a warning, since a folder of texts may also hold their credits."""
    files = [(file, _prose) for file in text_files(corpora)]
    files += [(file, _dialogue) for file in text_files(dialogues)]
    problems = []
    for file, read in files:
        if first := next(examples := read(file), None):
            yield from chain([first], examples)
        else:
            cure = ": the text belongs in the last column, after a tab" * _is_table(file)
            problems.append(f"{file} has no whole English sentence{cure}")
    if problems and len(problems) == len(files):
        raise UserError(problems[0])
    sys.stderr.writelines(f"{problem}\n" for problem in problems)


def split(examples: Sequence[Example]) -> tuple[list[Example], list[Example]]:
    """Training and held-out examples, which share no document and no near-duplicate.

    The choice is by hash, so that it is the same at every level and in every run.
    """
    training, held_out = [], {}
    families: Counter[str] = Counter()
    seen = set()
    for example in examples:
        family = _family(example.tokens)
        if zlib.crc32((example.document or family).encode()) % HELD_OUT_ONE_IN == 0:
            held_out[family] = example
        elif (example.tokens, example.answers) not in seen:
            seen.add((example.tokens, example.answers))
            families[family] += 1
            if families[family] <= MOST_NEAR_DUPLICATES * (10 if example.answers else 1):
                training.append(example)
    return training, [example for family, example in held_out.items() if family not in families]


def text_files(paths: Sequence[Path]) -> list[Path]:
    """All are checked before any is read, which may take minutes."""
    files = [file for path in paths for file in (_files_in(path) if path.is_dir() else [path])]
    for file in files:
        check_text_file(file, MAX_FILE_BYTES)
    return files


def _files_in(folder: Path) -> list[Path]:
    # A document is refused by name, or the user would think that it had been learnt.
    files = [
        file
        for file in sorted(folder.rglob("*"))
        if file.suffix.lower() in SUFFIXES + DOCUMENT_SUFFIXES
        and not file.name.startswith((".", "~$"))
        and file.is_file()
    ]
    if not files:
        raise UserError(f"{folder} has no {', '.join(SUFFIXES)} file")
    return files


def _prose(file: Path) -> Iterator[Example]:
    for document, line in _lines(file):
        # "Are you ready?" "Yes, I am." is a dialogue too.
        yield from _examples(re.split(r'"\s+"', line), document)


def _dialogue(file: Path) -> Iterator[Example]:
    turns = [line for _, line in _lines(file, are_turns=True)]
    for start in range(0, len(turns), TURNS_A_DOCUMENT):
        yield from _examples(turns[start : start + TURNS_A_DOCUMENT], f"{file.name}:{start}")


def _is_table(file: Path) -> bool:
    return file.suffix.lower() == ".tsv"


def _lines(file: Path, are_turns: bool = False) -> Iterator[tuple[str | None, str]]:
    text = read_text(file, MAX_FILE_BYTES)
    if not _is_table(file):
        # However long a turn's line is, a capital on the next one starts another turn.
        for passage in re.split(r"\n(?![a-z])", text) if are_turns else [text]:
            yield from ((None, line) for line in tidied(passage).split("\n\n"))
        return
    for line in text.splitlines():
        *names, paragraph = (unquoted(cell.strip()) for cell in line.strip().split("\t"))
        document = "\t".join(names)
        yield (f"{file.parent.name}:{document}" if document else None), tidied(paragraph)


def _examples(turns: Sequence[str], document: str | None) -> Iterator[Example]:
    answers: tuple[str, ...] = ()
    for turn in turns:
        sentences = [sentence.strip('" ') for sentence in split_sentences(_BULLET.sub("", turn))]
        for sentence in sentences:
            if tokens := _clean(sentence):
                yield Example(tokens, answers, document)
        answers = tuple(tokenise(sentences[-1])) if sentences else ()


def _clean(sentence: str) -> tuple[str, ...]:
    """The tokens of a whole sentence without unknown proper nouns, or nothing."""
    tokens = cased_tokens(sentence)
    if len(tokens) < 3 or tokens[-1] not in END_MARKS or not sentence[0].isupper():
        return ()
    if any(
        token in END_MARKS or not (token == token.lower() or token.lower() in capitalised())
        for token in [tokens[0][1:], *tokens[1:-1]]
    ):
        return ()
    return tuple(token.lower() for token in tokens)


def _family(tokens: Sequence[str]) -> str:
    """The same for sentences that differ only in names, pronouns, tense, small words or order."""
    return " ".join(sorted(set(map(_stem, tokens)) - {""}))


@cache
def _stem(token: str) -> str:
    return stem_of(tags(token), lemmas(token))
