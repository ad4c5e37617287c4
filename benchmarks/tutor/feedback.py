"""Measures corrections and band estimates against labelled data."""

import json
import re
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import median

import harper
from gleu import gleu
from harness import count
from scipy.stats import spearmanr

from tutorbot_english.as_typed import assess
from tutorbot_english.checking.checker import check
from tutorbot_runtime.tables import read_table
from tutorbot_runtime.text_files import read_text

# The assessment's constants were fitted to the first essays of this order.
ESSAY_SEED, FITTED_ESSAYS = 0, 70


def classroom(data: Path, quick: bool) -> dict[str, object]:
    """The rules were written with sight of every second error and every third correct sentence."""
    errors = list(map(json.loads, _lines(data / "classroom/learner_errors.jsonl")))
    correct = _lines(data / "classroom/correct_sentences.txt")
    check("Loading are not timed.", quick=quick)
    seconds, mended = [], []
    for error in errors:
        started = time.process_time()
        mended.append(check(error["text"], quick=quick).corrected in error["accept"])
        seconds.append(time.process_time() - started)
    flagged = [bool(check(sentence, quick=quick).edits) for sentence in correct]
    return {
        "errors corrected exactly, unseen": count(mended[1::2]),
        "errors corrected exactly, seen": count(mended[::2]),
        "by Harper alone, all": count([_harper(each["text"]) in each["accept"] for each in errors]),
        "correct sentences flagged, unseen": count(flagged[1::3] + flagged[2::3]),
        "correct sentences flagged, seen": count(flagged[::3]),
        "flagged by Harper alone, all": count([_harper(each) != each for each in correct]),
        "median CPU ms a sentence": round(1000 * median(seconds)),
    }


def jfleg(data: Path, every: int, quick: bool) -> dict[str, object]:
    folder = data / "english/jfleg"
    sources = _lines(folder / "dev.src.txt")[every - 1 :: every]
    columns = [_lines(folder / f"dev.ref{number}.txt")[every - 1 :: every] for number in range(4)]
    references = list(zip(*columns, strict=True))

    def score(outputs: Sequence[str]) -> float:
        tokenised = [
            re.sub(r"(?<=\w)(n't|'s|'re|'m|'ve|'ll|,)(?=\s)", r" \1", each) for each in outputs
        ]
        return round(gleu(sources, tokenised, references), 1)

    return {
        "sentences": len(sources),
        "GLEU": score([check(source, quick=quick).corrected for source in sources]),
        "GLEU of Harper alone": score(list(map(_harper, sources))),
        "GLEU unchanged": score(sources),
    }


def essays(data: Path) -> list[tuple[str, float]]:
    table = read_table(data / "english/ellipse/dev.tsv", ("grammar", "full_text"))
    rated = [(row["full_text"], float(row["grammar"])) for _, row in table]
    return Random(ESSAY_SEED).sample(rated, len(rated))


def ellipse(data: Path, how_many: int) -> dict[str, object]:
    texts, rated = zip(*essays(data)[FITTED_ESSAYS:][:how_many], strict=True)
    started = time.process_time()
    scores = [assess(text).score for text in texts]
    return {
        "essays that the constants were not fitted to": len(texts),
        "Spearman with the raters' grammar score": round(spearmanr(scores, rated).statistic, 3),
        "mean CPU s an essay": round((time.process_time() - started) / len(texts), 1),
    }


_LINTER = harper.Linter()


def _harper(text: str) -> str:
    for lint in sorted(_LINTER.lint(text, language="plaintext"), key=lambda each: -each.span.start):
        if lint.suggestions and lint.lint_kind != "Formatting":
            text = _LINTER.apply_suggestion(text, lint, lint.suggestions[0])
    return text


def _lines(path: Path) -> list[str]:
    return read_text(path).splitlines()
