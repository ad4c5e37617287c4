"""Reads text files into clean sentences, and splits off those that are held out."""

import re
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tutorbot_english.lexicon import lemmas, tags
from tutorbot_english.words import END_MARKS, split_sentences
from tutorbot_generator.names import capitalised
from tutorbot_generator.tokens import cased_tokens, tokenise
from tutorbot_generator.vocabulary import stem_of
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.text_files import read_text

SUFFIXES = (".txt", ".md", ".tsv")
MAX_FILE_BYTES = 200_000_000
HELD_OUT_ONE_IN = 50
MOST_NEAR_DUPLICATES = 4
TURNS_A_DOCUMENT = 40

_WRAPPED_LINE = re.compile(r"(?<=[a-z,])[^\S\n]*\n[^\S\n]*(?=[a-z]|I\b)(?!.*\t)")
_BULLET = re.compile(r"^\s*(?:[-*•>]|\d+[.)])\s+")


@dataclass(frozen=True)
class Example:
    tokens: tuple[str, ...]
    answers: tuple[str, ...] = ()  # the other speaker's last sentence, in a dialogue
    document: str | None = None


def read_examples(corpora: Sequence[Path], dialogues: Sequence[Path]) -> Iterator[Example]:
    for file in text_files(corpora):
        for document, line in _lines(file):
            # "Are you ready?" "Yes, I am." is a dialogue too.
            yield from _examples(re.split(r'["”]\s+["“]', line), document)
    for file in text_files(dialogues):
        turns = [line for _, line in _lines(file)]
        for start in range(0, len(turns), TURNS_A_DOCUMENT):
            yield from _examples(turns[start : start + TURNS_A_DOCUMENT], f"{file.name}:{start}")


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


def text_files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        files = [
            file
            for file in sorted(path.rglob("*"))
            if file.suffix.lower() in SUFFIXES and not file.name.startswith(".") and file.is_file()
        ]
        if not files:
            raise UserError(f"{path} has no {', '.join(SUFFIXES)} file")
        yield from files


def _lines(file: Path) -> Iterator[tuple[str | None, str]]:
    text = read_text(file, MAX_FILE_BYTES)
    if file.suffix.lower() != ".tsv":
        yield from ((None, line) for line in _WRAPPED_LINE.sub(" ", text).splitlines())
        return
    for line in text.splitlines():
        document, _, paragraph = line.strip().rpartition("\t")
        yield (f"{file.parent.name}:{document}" if document else None), paragraph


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
