"""Finds which of a catalogue's intents look alike, by leaving examples out in turn."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tutorbot_language.matcher import Matcher

MAX_PLOTTED = 30


@dataclass(frozen=True)
class Confusion:
    """Of `meant`'s `total` examples, these were nearest to `taken_for`."""

    meant: str
    taken_for: str
    examples: tuple[str, ...]
    total: int

    @property
    def share(self) -> float:
        return len(self.examples) / self.total


def confusions(matcher: Matcher) -> list[Confusion]:
    """The worst first."""
    index, names = matcher.ranker.index, [str(form) for form in matcher.ranker.forms]
    meant = [names[label] for label in index.labels[: index.count]]
    mistaken = defaultdict(list)
    for text, name, label in zip(
        index.texts, meant, index.held_out_scores().argmax(1), strict=False
    ):
        if names[label] != name:
            mistaken[name, names[label]].append(text)
    found = [
        Confusion(*pair, tuple(texts), meant.count(pair[0])) for pair, texts in mistaken.items()
    ]
    return sorted(found, key=lambda each: (-each.share, each.meant, each.taken_for))


def plot(found: list[Confusion], path: Path) -> None:
    """A matrix of the most confused intents."""
    from matplotlib.figure import Figure

    names = list(dict.fromkeys(n for each in found for n in (each.meant, each.taken_for)))
    names = sorted(names[:MAX_PLOTTED])
    shares = np.zeros((len(names), len(names)))
    side = 3.5 + 0.3 * len(names)
    figure = Figure(figsize=(side + 1, side), layout="constrained")
    axes = figure.subplots()
    for each in found:
        if each.meant in names and each.taken_for in names:
            row, column = names.index(each.meant), names.index(each.taken_for)
            shares[row, column] = 100 * each.share
            colour = "white" if each.share > 0.6 * found[0].share else "black"
            axes.text(
                column, row, str(len(each.examples)), ha="center", va="center", color=colour, size=8
            )
    if found:
        figure.colorbar(
            axes.imshow(shares, cmap="Reds"), label="% of the intent's examples", shrink=0.7
        )
    # A dollar sign in a label is text, not mathematics.
    axes.set_xticks(range(len(names)), names, rotation=60, ha="right", parse_math=False)
    axes.set_yticks(range(len(names)), names, parse_math=False)
    title = "Examples nearest to another intent" if found else "No intents are confused"
    axes.set(title=title, xlabel="taken for", ylabel="meant")
    figure.savefig(path, dpi=110)
