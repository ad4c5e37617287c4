"""Fits the ranking of a conversation's questions to the labels in follow_ups/labelled.jsonl."""

import json
from collections import Counter
from pathlib import Path

import numpy as np
import yaml
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import expit

from tutorbot_tutor.conversation.ranking import WEIGHTS, Features, Offer, features
from tutorbot_tutor.conversation.thread import Thread

LABELS = Path(__file__).parent / "follow_ups/labelled.jsonl"

_FEWEST_USES, _RIDGE, _FOLDS = 4, 8.0, 5

# Each question that was offered for one turn, and whether it is good.
Choice = list[tuple[Features, bool]]


def choice_in(line: str) -> Choice:
    turn = json.loads(line)
    offers = [Offer(*each[:-1]) for each in turn["offers"]]
    found = features(offers, Thread.model_validate(turn["thread"]))
    labels = [each[-1] for each in turn["offers"]]
    # One that the gate refuses has no label.
    return [each for each in zip(found, labels, strict=True) if each[1] is not None]


def fitted(choices: list[Choice]) -> Features:
    rows, labels = zip(*(each for choice in choices for each in choice), strict=True)
    uses = Counter(name for row in rows for name in row)
    names = sorted(name for name in uses if uses[name] >= _FEWEST_USES)
    table = csr_array([[row.get(name, 0.0) for name in names] for row in rows])
    truth = np.array(labels, float)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = table @ weights
        total = (np.logaddexp(0, odds) - truth * odds).sum() + _RIDGE * weights @ weights / 2
        return total, table.T @ (expit(odds) - truth) + _RIDGE * weights

    weights = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return {name: round(float(each), 2) for name, each in zip(names, weights, strict=True)}


def is_first_good(choice: Choice, weights: Features) -> bool:
    return max(choice, key=lambda each: sum(weights.get(n, 0) * v for n, v in each[0].items()))[1]


def main() -> None:
    choices = list(filter(None, map(choice_in, LABELS.read_text().splitlines())))
    folds = np.arange(len(choices)) // 10 % _FOLDS
    good = 0
    for fold in range(_FOLDS):
        weights = fitted([each for each, at in zip(choices, folds, strict=True) if at != fold])
        good += sum(is_first_good(choices[at], weights) for at in np.flatnonzero(folds == fold))
    print(f"held out, the first is good for {good} of {len(choices)} turns")
    weights = {name: each for name, each in fitted(choices).items() if abs(each) >= 0.05}
    WEIGHTS.write_text("# Written by corpus/fit_ranking.py.\n" + yaml.dump({"weights": weights}))


if __name__ == "__main__":
    main()
