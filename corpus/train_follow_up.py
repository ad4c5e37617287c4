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
from typing import NamedTuple

import yaml
from marked_errors import Item
from parsed_pairs import questions_about

from tutorbot_english.lexicon import inflected
from tutorbot_generator.follow_up.passage import Passage, tokens_of
from tutorbot_generator.follow_up.training import Job, Pair, train, vocabulary_of

HERE = Path(__file__).parent
_SLOT = re.compile(r"\{(\w+?)(\d?)\}")
_MARK = re.compile(r"<(\w+) ([^>]+)>")
_TURNED = {"i": "you", "we": "you", "me": "you", "my": "your", "our": "your", "myself": "yourself"}
_TURNED |= {"am": "are", "us": "you"}
_CHOICE = re.compile(r"\[([^\[\]]*)\]")
_FILLINGS, _MARKED_FILLINGS, _PLAIN_COPIES = 2, 6, 2
_HELD_OUT_ONE_IN = 40
_OPENINGS = ("Yes, ", "Yes. ", "No, ", "Well, ", "Um, ", "Actually, ", "Oh, ", "And ", "Hmm. ")
# Errors that the checker may have left in.
_SLIPS = [(r" (a|an|the) ", " "), (r" (is|am|are|was) ", " "), (r" to ", " "), (r"\.$", "")]
_SLIPS += [(r"\bhas\b", "have"), (r"\bwas\b", "is"), (r"(?<=\w{3}[^su])s\b", ""), (r"\.$", "!")]


class Exchange(NamedTuple):
    asked: str  # by the robot. Empty if it does not matter
    turn: str
    questions: list[str]
    earlier: tuple[str, ...] = ()  # the learner's turns


def written(line: str, rng: Random) -> Iterator[Exchange]:
    """A line is a conversation: `turn | question | question > turn | question`."""
    has_slots = bool(_SLOT.search(line) or _CHOICE.search(line))
    fillings = _MARKED_FILLINGS if _MARK.search(line) else _FILLINGS
    for number in range(fillings if has_slots else _PLAIN_COPIES):
        asked, kind, phrase, earlier = "", "", "", ()
        for part in _filled(line, rng).split(" > "):
            turn, *given = part.split(" | ")
            if mark := _MARK.search(part):
                kind, phrase = mark.groups()
            turn = _capital(_MARK.sub(r"\2", turn))
            questions = [_capital(each) for each in given if not _MARK.match(each)]
            later = [] if mark else 2 * _of_kind(f"{kind} again", phrase)
            questions = questions or [e for e in _of_kind(kind, phrase) + later if e != asked]
            if questions:
                said = _roughened(turn, rng) if number % 2 else turn
                yield Exchange(asked, said, questions, earlier)
            asked, earlier = (rng.choice(questions), (*earlier, turn)) if questions else (turn, ())


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def _of_kind(kind: str, phrase: str) -> list[str]:
    words = re.sub(r"^i was\b", "you were", phrase.lower()).split()
    it = " ".join(_TURNED.get(word, word) for word in words)
    bare = re.sub("^(an?|many|some) ", "", it)
    is_definite = re.match(r"(the|your|\w+ing) ", it) or phrase.istitle()
    verb, space, rest = it.partition(" ")
    base, ing = ((inflected(verb, tag) or verb) + space + rest for tag in ("VB", "VBG"))
    forms = {"it": it, "the": it if is_definite else f"the {bare}", "bare": bare}
    return [each.format(base=base, ing=ing, **forms) for each in _data("kinds").get(kind, ())]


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
        yield [Exchange("", turn, [question])]


def by_rule(questions: Callable[[str], list[str]], rng: Random) -> Iterator[list[Exchange]]:
    """The question is made from the mended sentence, and the network may read the wrong one."""
    for file in sorted((HERE / "errors").glob("*.txt")):
        for line in file.read_text().splitlines():
            item = Item(*line.rpartition("\t")[::2])
            if found := questions(item.text(lambda _: False)):
                yield [Exchange(item.question, item.text(lambda _: rng.random() < 0.3), found)]


def _asked_of(exchange: Exchange, passage: Callable[[str], Passage]) -> list[list[str]]:
    """A question about what is too far back to be read would teach the network to invent."""
    read = [*exchange.earlier[-1:], exchange.asked, exchange.turn]
    forgotten = {word for each in exchange.earlier[:-1] for word in passage(each).content}
    forgotten -= {word for each in read for word in passage(each).content}
    return [each for each in map(tokens_of, exchange.questions) if forgotten.isdisjoint(each)]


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

        @cache
        def context(asked: str, *earlier: str) -> Passage:
            return Passage.joined([*map(passage, earlier), passage(asked)])

        # A learner often says something that has nothing to do with what came before.
        before = {(e.asked, *e.earlier[-1:]): 0 for group in groups for e in group if e.asked}
        others = [context(*each) for each in before]
        others += [passage(each[0]) for each in before][::4] + [passage("")] * (len(others) // 8)
        pairs, held_out = [], []
        for group in groups:
            is_held_out = zlib.crc32(group[0].turn.encode()) % _HELD_OUT_ONE_IN == 0
            for each in group:
                own = [context(each.asked, *each.earlier[-1:])] if each.asked else others
                if questions := _asked_of(each, passage):
                    (held_out if is_held_out else pairs).append(
                        Pair(own, passage(each.turn), questions)
                    )
    vocabulary = vocabulary_of(pairs)
    print(f"{len(pairs):,} turns, {len(vocabulary):,} words", file=sys.stderr)
    train(Job(pairs, held_out, vocabulary, args.out, args.epochs, args.start))


if __name__ == "__main__":
    main()
