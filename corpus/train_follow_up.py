"""Trains the LSTM that asks about a learner's turn. README.md describes its text."""

import re
import shelve
import sys
import zlib
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from random import Random

import yaml
from marked_errors import Item
from parsed_pairs import questions_about

from tutorbot_generator.follow_up.passage import Passage, tokens_of
from tutorbot_generator.follow_up.training import Job, Pair, train, vocabulary_of

HERE = Path(__file__).parent
# What the robot had asked, which is empty if it does not matter; the turn; and good questions.
Exchange = tuple[str, str, list[str]]

_SLOT = re.compile(r"\{(\w+?)(\d?)\}")
_MARK = re.compile(r"<(\w+) ([^>]+)>")
_TURNED = {"i": "you", "we": "you", "me": "you", "my": "your", "our": "your", "myself": "yourself"}
_CHOICE = re.compile(r"\[([^\[\]]*)\]")
_FILLINGS, _MARKED_FILLINGS, _PLAIN_COPIES = 7, 30, 2
_HELD_OUT_ONE_IN = 40
_OPENINGS = ("Yes, ", "Yes. ", "No, ", "Well, ", "Um, ", "Actually, ", "Oh, ", "And ", "Hmm. ")
# Errors that the checker may have left in.
_SLIPS = [(r" (a|an|the) ", " "), (r" (is|am|are|was) ", " "), (r" to ", " "), (r"\.$", "")]
_SLIPS += [(r"\bhas\b", "have"), (r"\bwas\b", "is"), (r"(?<=\w{3}[^su])s\b", ""), (r"\.$", "!")]


def written(line: str, rng: Random) -> Iterator[Exchange]:
    """A line is a conversation: `turn | question | question > turn | question`."""
    has_slots = bool(_SLOT.search(line) or _CHOICE.search(line))
    fillings = _MARKED_FILLINGS if _MARK.search(line) else _FILLINGS
    for number in range(fillings if has_slots else _PLAIN_COPIES):
        asked, kind, phrase = "", "", ""
        for part in _filled(line, rng).split(" > "):
            if mark := _MARK.search(part):
                part, (kind, phrase) = _MARK.sub(mark[2], part), mark.groups()
            turn, *questions = (each[0].upper() + each[1:] for each in part.split(" | "))
            later = [] if mark else 2 * _of_kind(f"{kind} again", phrase)
            questions = questions or [e for e in _of_kind(kind, phrase) + later if e != asked]
            if questions:
                yield asked, _roughened(turn, rng) if number % 2 else turn, questions
            asked = rng.choice(questions) if questions else turn


def _of_kind(kind: str, phrase: str) -> list[str]:
    it = " ".join(_TURNED.get(word, word) for word in phrase.lower().split())
    is_definite = re.match(r"(the|your|\w+ing) ", it) or phrase.istitle()
    the = it if is_definite else "the " + re.sub("^an? ", "", it)
    return [each.format(it=it, the=the) for each in _data("kinds").get(kind, ())]


def _filled(line: str, rng: Random) -> str:
    filler = cache(lambda slot, kind: rng.choice(_data("fillers")[kind].split(", ")))
    line = _CHOICE.sub(lambda found: rng.choice(found[1].split("/")), line)
    line = _SLOT.sub(lambda found: filler(found[0], found[1]), line)
    return re.sub(r"\b([Aa]) (?=[aeio]|um)", r"\1n ", re.sub(" +(?=[ .,?!])", "", line)).strip()


@cache
def _data(name: str) -> dict:
    return yaml.safe_load((HERE / f"follow_ups/{name}.yaml").read_text())


def _roughened(turn: str, rng: Random) -> str:
    if rng.random() < 0.3 and len(turn.split()) > 2 and not turn.startswith(("Yes", "No")):
        opening = rng.choice(_OPENINGS)
        is_lowered = "." not in opening and re.match(r"(My|We|It|He|She|The|They) ", turn)
        turn = opening + (turn[0].lower() + turn[1:] if is_lowered else turn)
    for slip in rng.sample(_SLIPS, 2):
        turn = re.sub(*slip, turn, count=1)
    return turn


def from_seed() -> Iterator[list[Exchange]]:
    for line in (HERE / "seed/talk.txt").read_text().splitlines():
        turn, question, _ = line.split(" | ")
        yield [("", turn, [question])]


def by_rule(questions: Callable[[str], list[str]], rng: Random) -> Iterator[list[Exchange]]:
    """The question is made from the mended sentence, and the network may read the wrong one."""
    for file in sorted((HERE / "errors").glob("*.txt")):
        for line in file.read_text().splitlines():
            item = Item(*line.rpartition("\t")[::2])
            if found := questions(item.text(lambda _: False)):
                yield [(item.question, item.text(lambda _: rng.random() < 0.3), found)]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--work", type=Path, required=True, help="a file that keeps the parses")
    parser.add_argument("--epochs", type=int, default=10)
    parser.add_argument("--start", type=Path, help="a model to go on from")
    args = parser.parse_args()
    rng = Random(0)
    with shelve.open(args.work) as kept:

        def remembered(make):
            def look_up(text):
                if (key := f"{make.__name__} {text}") not in kept:
                    kept[key] = make(text)
                return kept[key]

            return cache(look_up)

        passage = remembered(Passage.of)
        files = sorted((HERE / "follow_ups").glob("*.txt"))
        lines = [line for file in files for line in file.read_text().splitlines() if line]
        groups = [*from_seed(), *by_rule(remembered(questions_about), rng)]
        groups += [list(written(line, Random(line))) for line in lines]
        # A learner often says something that has nothing to do with the question.
        others = list(map(passage, {each[0]: 0 for group in groups for each in group if each[0]}))
        others += [passage("")] * (len(others) // 10)
        pairs, held_out = [], []
        for group in groups:
            is_held_out = zlib.crc32(group[0][1].encode()) % _HELD_OUT_ONE_IN == 0
            (held_out if is_held_out else pairs).extend(
                Pair([passage(q)] if q else others, passage(turn), list(map(tokens_of, replies)))
                for q, turn, replies in group
            )
    vocabulary = vocabulary_of(pairs)
    print(f"{len(pairs):,} turns, {len(vocabulary):,} words", file=sys.stderr)
    train(Job(pairs, held_out, vocabulary, args.out, args.epochs, args.start))


if __name__ == "__main__":
    main()
