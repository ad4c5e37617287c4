"""Follow-up questions to 100 turns a level, and the labels that a model gave them."""

from pathlib import Path

from tutorbot_english.checking.checker import check
from tutorbot_runtime.tables import read_table
from tutorbot_tutor.corrections import right_english
from tutorbot_tutor.lesson import LEVELS
from tutorbot_tutor.sentences import Sentences

_FOLDER = Path(__file__).with_name("replies")
_ROWS = {
    level: [
        row
        for _, row in read_table(
            _FOLDER / f"{level}.tsv", ["turn"], ["reply", "source", "sensible"]
        )
    ]
    for level in LEVELS
}
TURNS = {level: [row["turn"] for row in rows] for level, rows in _ROWS.items()}


def replies(show: bool) -> dict[str, object]:
    """A run does not make the labels again: it says how many still belong to today's replies."""
    results: dict[str, object] = {}
    for level, rows in _ROWS.items():
        sentences = Sentences(list, seed=0)
        written = [
            sentences.reply(level, right_english(check(row["turn"], quick=True)), "question")
            for row in rows
        ]
        for row, reply in zip(rows, written, strict=True) if show else ():
            print(level, row["turn"], reply.text, reply.source, sep="\t")
        own = [row for row in rows if row["source"] == "lstm"]
        results |= {
            f"{level}: sensible, of {len(rows)} (stored model labels)": _sensible(rows),
            f"{level}: of the {len(own)} that the LSTM wrote": _sensible(own),
            f"{level}: replies that are the labelled ones": sum(
                reply.text == row["reply"] for row, reply in zip(rows, written, strict=True)
            ),
        }
    return results


def _sensible(rows: list[dict[str, str]]) -> int:
    return sum(row["sensible"] == "1" for row in rows)
