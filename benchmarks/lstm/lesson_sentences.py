"""Plays lessons to their end, and keeps every sentence that a drill was made from."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean

from harness import Results, count

from tutorbot_runtime.tables import read_table
from tutorbot_tutor import course, word_lists
from tutorbot_tutor.activities import activity
from tutorbot_tutor.lesson import LEVELS
from tutorbot_tutor.records.class_lists import find_or_add
from tutorbot_tutor.records.store import Store
from tutorbot_tutor.supply.fit import has_subordinate_clause
from tutorbot_tutor.turn import Turn
from tutorbot_tutor.tutor import Tutor

_HERE = Path(__file__).parent
_VERDICTS = ("grammatical", "sensible", "in_sense")

# The level, the word that was to be practised, the source and the sentence.
Met = tuple[str, str, str, str]


def of_course(seed: int, show: bool) -> Results:
    lessons = course.lessons()[0].items()
    names = [name for name, e in lessons if e.kind == "lesson" and not e.is_for_non_readers]
    return _summary(list(_met(names, seed)), _HERE / "course.tsv", show)


def of_lists(seed: int, show: bool) -> Results:
    """A teacher's own words, many of which have another sense too. Nothing has been vetted."""
    names = [
        word_lists.make_lesson(word_lists.read_words(_HERE / f"lists/{level}.txt"), level, level)
        for level in LEVELS
    ]
    return _summary(list(_met(names, seed)), _HERE / "lists.tsv", show)


def _met(names: Sequence[str], seed: int) -> Iterator[Met]:
    tutor = Tutor(Store(), seed=seed, quick=True)
    for name in names:
        level = course.lesson(name).level
        learner = find_or_add(tutor.store, name, level=level)
        taught = tutor.teach(learner.id, Turn("start", lesson=name))
        while (session := taught.learner.session) and (task := session.task):
            planned = session.plan[session.done]
            if getattr(activity(planned.kind), "is_sentence_drill", False) and not planned.is_new:
                yield level, planned.word, task.source, task.answers[0]
            taught = tutor.teach(learner.id, Turn("skip"))


def _summary(met: list[Met], labels: Path, show: bool) -> Results:
    """A run does not make the labels again: it says how many still belong to today's sentences."""
    for each in met if show else ():
        print(*each, sep="\t")
    sentences = [each for each in met if each[2] != "phrase"]
    advanced = [text for level, _, _, text in sentences if level == "advanced"]
    results: dict[str, object] = {
        "sources (phrase: the word alone)": dict(Counter(each[2] for each in met)),
        "advanced: with a subordinate clause, by the parser": count(
            list(map(has_subordinate_clause, advanced))
        ),
        "advanced: mean words": round(mean(len(text.split()) for text in advanced), 1),
    }
    if labels.exists():
        rows = [row for _, row in read_table(labels, ["text", *_VERDICTS])]
        for verdict in _VERDICTS:
            results[f"{verdict} (stored model labels)"] = count([r[verdict] == "1" for r in rows])
        known = {row["text"] for row in rows}
        results["sentences that are the labelled ones"] = count([e[3] in known for e in sentences])
    return results
