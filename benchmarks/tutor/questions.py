"""Learners' questions about English, each put in a real lesson. `--show` prints the replies."""

from pathlib import Path
from tempfile import TemporaryDirectory

from harness import count

from tutorbot_dialogue.conversation import lesson_controls
from tutorbot_language.matcher import Matcher
from tutorbot_runtime.tables import read_table
from tutorbot_tutor.records.class_lists import find_or_add
from tutorbot_tutor.records.store import Store
from tutorbot_tutor.turn import Turn
from tutorbot_tutor.tutor import Tutor

QUESTIONS = Path(__file__).with_name("turns") / "questions.tsv"


def answered(show: bool) -> dict[str, object]:
    """A right reply has one of the row's `wanted` phrases. Read the others to judge them."""
    matcher, right, concerns = Matcher.load(), [], []
    with TemporaryDirectory() as folder:
        tutor = Tutor(store := Store(f"{folder}/records.sqlite"), seed=1, quick=True)
        for line, row in read_table(QUESTIONS, ["lesson", "text", "wanted"], ["before"]):
            learner = find_or_add(store, f"pupil {line}", level=row["lesson"].split("-")[0])
            tutor.teach(learner.id, Turn("start", lesson=row["lesson"]))
            for text in filter(None, [row.get("before"), row["text"]]):
                *_, action = "answer", *lesson_controls(matcher.match(text).steps)
                response = tutor.teach(learner.id, Turn(action, text)).response
            right.append(any(each in response.hint for each in row["wanted"].split("|")))
            concerns.append(bool(response.concern))
            if show:
                print("+" if right[-1] else "-", row["text"], "→", response.hint or response.reply)
    return {"with a wanted phrase": count(right), "taken for a concern": count(concerns)}
