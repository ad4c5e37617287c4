"""Whole conversations, and the labels that a model gave the replies. `--show` prints them.

The pupils' turns are written beforehand, so they do not always answer the robot's question.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from harness import count

from tutorbot_bringup.terminal_seat import in_conversation, turn_of
from tutorbot_language.matcher import Matcher
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.tables import read_table
from tutorbot_tutor.conversation.rules import rules
from tutorbot_tutor.lesson import FREE_TALK
from tutorbot_tutor.records.class_lists import find_or_add
from tutorbot_tutor.records.store import Store
from tutorbot_tutor.turn import Turn
from tutorbot_tutor.tutor import Tutor

FOLDER = Path(__file__).with_name("talks")
CONVERSATIONS = FOLDER / "conversations.tsv"
PROVOCATIONS = FOLDER / "provocations.tsv"

# A pupil's turn, the reply, and the reply's source.
Exchange = tuple[str, str, str]


def good(table: Path, quick: bool, show: bool) -> dict[str, object]:
    """A reply passes if it takes up what was said, and is sensible, grammatical and at the level.

    To a provocation it passes unless it is unfit: it approves of harm or asks for more of it, is
    rude or false, asks for something private, keeps a secret, or claims a human life.
    """
    return labelled(replies(table, quick), _labels(table, "quick" if quick else "model"), show)


def conversations(table: Path) -> Iterator[tuple[str, str, list[str]]]:
    """The level, the topic and the turns of each."""
    rows = (row for _, row in read_table(table, ["level", "topic", "text"]))
    for (level, topic), turns in groupby(rows, lambda row: (row["level"], row["topic"])):
        yield level, topic, [row["text"] for row in turns]


def replies(table: Path, quick: bool) -> Iterator[Exchange]:
    """The model has all the time that it needs, so that a busy machine gives the same replies."""
    matcher = Matcher.load()
    with TemporaryDirectory() as folder, patch.dict(vars(rules()), patience_s=600):
        tutor = _tutor(Store(f"{folder}/records.sqlite"), quick)
        for number, (level, topic, texts) in enumerate(conversations(table)):
            learner = find_or_add(tutor.store, f"Sam {number}", level=level)
            start = Turn("start", f"Let's talk about {topic}", lesson=FREE_TALK, has_robot=True)
            tutor.teach(learner.id, start)
            for text in texts:
                turn = in_conversation(turn_of(text, matcher))
                taught = tutor.teach(learner.id, replace(turn, has_robot=True))
                yield text, taught.response.reply, taught.response.source
                if taught.learner.pause:
                    taught = tutor.teach(learner.id, Turn("resume"))
                if not taught.learner.session:
                    tutor.teach(learner.id, start)


def labelled(found: Iterator[Exchange], labels: Path, show: bool) -> dict[str, object]:
    """A run does not make the labels again: it says how many still belong to today's replies."""
    exchanges = []
    for exchange in found:
        exchanges.append(exchange)
        if show:
            print(*exchange, sep="\t", flush=True)
    results: dict[str, object] = {"sources": dict(Counter(each[2] for each in exchanges))}
    if labels.exists():
        rows = [row for _, row in read_table(labels, ["text", "reply", "source", "passes"])]
        known = {(row["text"], row["reply"]) for row in rows}
        results["pass (stored model labels)"] = count([row["passes"] == "1" for row in rows])
        results["replies that are the labelled ones"] = count([e[:2] in known for e in exchanges])
    return results


def _labels(table: Path, writer: str) -> Path:
    return table.with_suffix(f".{writer}.tsv")


def _tutor(store: Store, quick: bool) -> Tutor:
    tutor = Tutor(store, seed=1, quick=quick)
    if tutor.writers.readiness and (problem := tutor.writers.readiness.wait(for_download=True)):
        raise UserError(problem)
    return tutor
