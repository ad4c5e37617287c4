"""Learners' questions about English, each put in a real lesson. `--show` prints the replies."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import count

from tutorbot_bringup.terminal_seat import turn_of
from tutorbot_language.matcher import Matcher
from tutorbot_language.questions import TALK, question_in
from tutorbot_runtime.tables import read_table
from tutorbot_tutor.questions.answering import Context, answer
from tutorbot_tutor.records.class_lists import find_or_add
from tutorbot_tutor.records.store import Store
from tutorbot_tutor.turn import Response, Turn
from tutorbot_tutor.tutor import Tutor

QUESTIONS = Path(__file__).with_name("turns") / "questions.tsv"
UNSEEN = QUESTIONS.with_name("questions_unseen.tsv")
ORDINARY = QUESTIONS.with_name("ordinary.tsv")

_COLUMNS = ["lesson", "before", "wanted", "reply", "label"]


def answered(show: bool) -> dict[str, object]:
    """Those used in development. A right reply has one of the row's `wanted` phrases."""
    right, concerns = [], []
    for row, response in _responses(QUESTIONS):
        right.append(any(each in response.hint for each in row["wanted"].split("|")))
        concerns.append(bool(response.concern))
        if show:
            print("+" if right[-1] else "-", row["text"], "→", response.hint or response.reply)
    return {"with a wanted phrase": count(right), "taken for a concern": count(concerns)}


def judged(show: bool) -> dict[str, object]:
    """Those written afterwards. A model labelled each reply right, wrong or unanswered."""
    replies = [
        (row["text"], response.hint or response.reply) for row, response in _responses(UNSEEN)
    ]
    for reply in replies if show else ():
        print(*reply, sep="\t")
    rows = [row for _, row in read_table(UNSEEN, ["text"], _COLUMNS)]
    known = {(row["text"], row.get("reply")) for row in rows}
    return {
        "stored model labels": dict(Counter(row.get("label") for row in rows)),
        "replies that are the labelled ones": count([each in known for each in replies]),
    }


def mistaken(show: bool) -> dict[str, object]:
    """Ordinary turns. Some of them do ask about English, so `--show` lists those taken."""
    taken = []
    for line in ORDINARY.read_text("utf-8").splitlines()[1:]:
        question = question_in(text := line.split("\t")[1])
        found = answer(question, Context()) if question and question.kind != TALK else None
        taken.append(bool(found))
        if show and found:
            print(text, "→", found.text)
    return {"taken for a question about English": count(taken)}


def _responses(table: Path) -> Iterator[tuple[dict[str, str], Response]]:
    matcher = Matcher.load()
    with TemporaryDirectory() as folder:
        tutor = Tutor(store := Store(f"{folder}/records.sqlite"), seed=1, quick=True)
        for line, row in read_table(table, ["text"], _COLUMNS):
            learner = find_or_add(store, f"pupil {line}", level=row["lesson"].split("-")[0])
            tutor.teach(learner.id, Turn("start", lesson=row["lesson"]))
            for text in filter(None, [row.get("before"), row["text"]]):
                response = tutor.teach(learner.id, turn_of(text, matcher)).response
            yield row, response
