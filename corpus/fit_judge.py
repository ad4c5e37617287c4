"""Fits the checker's judge to the marked errors that the tagger was not trained on."""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import yaml
from marked_errors import Item, is_held_out, items
from rapidfuzz.distance import Levenshtein
from scipy.optimize import minimize
from scipy.special import expit
from tqdm import tqdm

from tutorbot_english.chat_model import Reply
from tutorbot_english.checking import judge, mending, rewrites
from tutorbot_english.checking.draft import Draft
from tutorbot_english.checking.tagger import WORD, Context
from tutorbot_english.words import open_contraction, sentence_spans

_RIDGE = 0.5
# A sentence, its context, and each candidate edit with whether it is right.
State = tuple[str, Context, list[tuple[judge.Candidate, bool]]]


def sentences(item: Item) -> Iterator[tuple[str, str, Context]]:
    """Each as written, as mended, and its context."""
    texts = item.text(lambda _: True), item.text(lambda _: False)
    wrong, right = ([text[slice(*span)] for span in sentence_spans(text)] for text in texts)
    if len(wrong) == 1:
        right = [texts[1]]
    if len(wrong) == len(right):
        contexts = (Context(item.question, earlier) for earlier in ["", *right])
        yield from zip(wrong, right, contexts, strict=False)


def states(wrong: str, right: str, context: Context, rewrite: Reply | None) -> Iterator[State]:
    """From the sentence as written, by right edits, until none is proposed."""

    def words(text: str) -> list[str]:
        found = (word for word in WORD.findall(text.lower()) if word != ",")
        return [part for word in found for part in open_contraction(word)]

    def is_right(before: str, after: str) -> bool:
        """To delete a misplaced word comes nearer too, but loses what the learner meant."""
        old, new, goal = words(before), words(after), words(right)
        lost = (Counter(old) & Counter(goal)) - Counter(new)
        return not lost and Levenshtein.distance(new, goal) < Levenshtein.distance(old, goal)

    draft = Draft(wrong)
    while True:
        text = draft.text
        found = mending.candidates(draft, context, rewrite)
        labelled = [(each, is_right(text, each.edit.applied_to(text))) for each in found]
        yield text, context, labelled
        if not (good := [each for each, label in labelled if label]):
            return
        draft = draft.edited(max(good, key=lambda each: each.evidence["wrong"]).edit)


def fitted(rows: list[tuple[judge.Evidence, bool]]) -> judge.Evidence:
    names = sorted({name for evidence, _ in rows for name in evidence})
    x = np.array([[evidence.get(name, 0.0) for name in names] for evidence, _ in rows])
    y = np.array([is_right for _, is_right in rows])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = x @ weights
        value = np.sum(np.logaddexp(0, odds) - y * odds) + _RIDGE * weights @ weights
        return value, x.T @ (expit(odds) - y) + 2 * _RIDGE * weights

    weights = minimize(loss, np.zeros(len(names)), jac=True).x
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    args = parser.parse_args()
    marked = items(sorted(Path(__file__).parent.glob("errors/*.txt")))
    seen: list[State] = []
    for item in tqdm([each for each in marked if is_held_out(each.marked)], disable=None):
        for wrong, right, context in sentences(item):
            for text in dict.fromkeys([wrong, right]):
                seen += states(text, right, context, None)
                # The chat model is slow, and few weights depend on it.
                if len(item.marked) % 3 == 0 and mending.is_rewritable(text, context):
                    seen += states(text, right, context, rewrites.rewritten(text, context))
    first = fitted([(each.evidence, is_right) for *_, found in seen for each, is_right in found])
    tried = []
    for text, context, found in tqdm(seen, disable=None):
        right_edits = [each for each, is_right in found if is_right]
        for _, each in judge.shortlist((each for each, _ in found), first):
            evidence = each.evidence | judge.after_trying(text, context, each.edit)
            tried.append((evidence, each in right_edits))
    weights = yaml.safe_dump({"first": first, "second": fitted(tried)})
    args.output.write_text(f"# Written by corpus/fit_judge.py.\n{weights}")


if __name__ == "__main__":
    main()
