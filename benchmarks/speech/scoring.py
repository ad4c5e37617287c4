"""Word errors, and how well confidence predicts them."""

import re

import numpy as np

_DIGITS = "zero one two three four five six seven eight nine".split()  # noqa: SIM905


def spoken_words(text: str) -> list[str]:
    """Without case or punctuation. Digits are read one by one, as the corpus reads them."""
    text = re.sub(r"\d", lambda digit: f" {_DIGITS[int(digit[0])]} ", text.lower())
    return re.findall(r"[a-z]+(?:'[a-z]+)?|[^\W\d_]", text.replace("’", "'"))


def word_errors(truth: str, heard: str) -> int:
    wanted = spoken_words(truth)
    costs = list(range(len(wanted) + 1))
    for word in spoken_words(heard):
        earlier, costs = costs, [costs[0] + 1]
        for index, other in enumerate(wanted):
            costs.append(
                min(earlier[index] + (word != other), earlier[index + 1] + 1, costs[-1] + 1)
            )
    return costs[-1]


def word_error_rate(truths: list[str], heard: list[str]) -> float:
    errors = sum(map(word_errors, truths, heard))
    return round(100 * errors / sum(len(spoken_words(truth)) for truth in truths), 1)


def reliability(results: list[tuple[float, bool]]) -> dict[str, str]:
    """For each third of the scale: the mean confidence, and the share that was right."""
    table = np.array(results, float)
    thirds = np.minimum(table[:, 0] * 3, 2).astype(int)
    return {
        f"right at confidence {rows[:, 0].mean():.2f}": share(list(rows[:, 1] > 0))
        for third in range(3)
        if len(rows := table[thirds == third])
    }


def share(outcomes: list[bool]) -> str:
    return f"{100 * sum(outcomes) / len(outcomes):.1f}% ({sum(outcomes)}/{len(outcomes)})"
