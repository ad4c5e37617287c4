"""How answers to questions on a story are marked, against the teacher's answer."""

from collections import Counter
from pathlib import Path

from tutorbot_runtime.tables import read_table
from tutorbot_tutor.stories.meaning import judged

STORIES = Path(__file__).with_name("stories")


def verdicts() -> dict[str, object]:
    found: dict[str, object] = {}
    for name in ("tuning", "unseen"):
        columns = ["question", "key", "right", "wrong"]
        rows = [row for _, row in read_table(STORIES / f"{name}.tsv", columns)]
        for label in ("right", "wrong"):
            marks = Counter(
                judged(row["question"], [row["key"]], answer).name.lower()
                for row in rows
                for answer in row[label].split("|")
            )
            found[f"{name}: {label} answers, marked"] = dict(marks.most_common())
    return found
