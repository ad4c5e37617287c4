"""Awkward answers to drills, each marked by the tutor as a first try.

A row of the table is one answer, with `is_right` 1 or 0. What `sentence` and `model` hold:

    point, name, meaning   -; the word, with the other choices in `others`, between commas
    repeat, order          -; the sentence
    gap, choose            the sentence with ___; what fills it. `choose` has `others` too
    fix, tense             the sentence that is set; the right one. `tense` needs its `point`
    use                    -; the word
    did, doing, will       the `phrase` of an action in tutor.yaml; -

An answer is right if a teacher would tick it. The right word in a faulty sentence is right where
only a word was asked for; in any other drill, an error anywhere makes the answer wrong.
"""

import json
from collections import Counter
from pathlib import Path

from rapidfuzz.distance import Prefix

from tutorbot_english.lexicon import inflected
from tutorbot_runtime.tables import read_table
from tutorbot_tutor import course
from tutorbot_tutor.activities import activity
from tutorbot_tutor.learner import Choice, Planned, Session, Task
from tutorbot_tutor.lesson import GAP
from tutorbot_tutor.records.class_lists import find_or_add
from tutorbot_tutor.records.store import Store
from tutorbot_tutor.script import Script
from tutorbot_tutor.turn import Response, Turn
from tutorbot_tutor.tutor import Tutor

ANSWERS = Path(__file__).with_name("answers") / "unseen.tsv"

Row = dict[str, str]


def marked(table: Path, show: bool) -> dict[str, object]:
    tutor, counts = Tutor(Store(), seed=0, quick=True), Counter[tuple[bool, str]]()
    required = ["kind", "level", "sentence", "model", "answer", "is_right"]
    for line, row in read_table(table, required, ["point", "others"]):
        response, is_over = _answered(tutor, f"row-{line}", row)
        undecided = response.is_right is None and is_over
        outcome = "accepted" if response.is_right else "unmarked" if undecided else "refused"
        is_right = row["is_right"] == "1"
        counts[is_right, outcome] += 1
        if show and outcome != ("accepted" if is_right else "refused"):
            print(line, is_right, outcome, row["kind"], row["answer"], response.reply, sep="\t")

    def share(is_right: bool, outcome: str) -> str:
        total = sum(count for (label, _), count in counts.items() if label == is_right)
        return f"{counts[is_right, outcome]} of {total}"

    return {
        "wrong answers accepted": share(False, "accepted"),
        "right answers refused": share(True, "refused"),
        "wrong answers left unmarked": share(False, "unmarked"),
        "right answers left unmarked": share(True, "unmarked"),
    }


def _answered(tutor: Tutor, name: str, row: Row) -> tuple[Response, bool]:
    """The response, and whether the task is over."""
    task = _task(row).model_copy(update={"kind": row["kind"], "lesson": "drill"})
    words = [task.word, *_others(row)] if task.word else ["drill"]
    lesson = {"title": {"en": "Drill"}, "level": row["level"]}
    course.save("drill", json.dumps(lesson | {"words": [{"word": word} for word in words]}))
    learner = find_or_add(tutor.store, name, level=row["level"])

    def set_task(record):
        plan = [Planned(kind=task.kind, lesson="drill")]
        record.session = Session(lesson="drill", kind="lesson", plan=plan, task=task)
        return None, ()

    tutor.store.change(learner.id, set_task)
    taught = tutor.teach(learner.id, Turn("answer", row["answer"]))
    return taught.response, not taught.learner.session


def _task(row: Row) -> Task:
    kind, sentence, model = row["kind"], row["sentence"], row["model"]
    if activity(kind).uses_body:
        script = Script.load()
        index = [action.phrase for action in script.actions].index(sentence)
        task = activity(kind).task(script, kind, index)
        return task.model_copy(update={"is_performing": False})
    task = Task(say="Go on.", sentence=sentence, answers=[model], point=row["point"])
    task.choices = [Choice(text=text) for text in [model, *_others(row)] if row["others"]]
    if activity(kind).wants_word or kind == "use":
        task.word, task.answers = model, [model] * (kind != "use")
        task.say = Script.load().phrase(kind, 0, word=model)
    elif kind in ("gap", "choose"):
        task.answers = [sentence.replace(GAP, model), model]
        if kind == "gap" and row["level"] == "beginner":
            forms = (inflected(model, tag) for tag in ("VB", "VBZ", "VBD", "VBG", "JJ", "JJS"))
            task.choices = [Choice(text=form) for form in {model, *forms} if form]
    elif kind in ("fix", "tense"):
        given, right = sentence.split(), model.rstrip(".?!").split()
        start = Prefix.similarity(given, right)
        helpers = len(right) - len(given) if kind == "tense" else 0
        task.answers.append(" ".join(right[start : start + helpers + 1]))
    elif kind == "repeat":
        task.sentence = model
    return task


def _others(row: Row) -> list[str]:
    return [each.strip() for each in row["others"].split(",") if each.strip()]
