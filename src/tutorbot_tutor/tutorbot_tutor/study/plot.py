"""A picture of each group's gain."""

from collections.abc import Sequence
from pathlib import Path
from typing import IO

from matplotlib.figure import Figure

from tutorbot_tutor.study.analysis import Comparison

_STYLES = {"robot": (-0.12, "#0b6e6e", "o"), "control": (0.12, "#b4530a", "s")}


def plot(comparisons: Sequence[Comparison], out: Path | IO[bytes]) -> None:
    figure = Figure(figsize=(6.4, 3.6), dpi=130, layout="constrained")
    axes = figure.subplots()
    axes.axhline(0, color="#888", linewidth=0.8)
    for at, comparison in enumerate(comparisons):
        for gain in comparison.gains:
            shift, colour, marker = _STYLES[gain.group]
            reach = gain.interval[1] - gain.gain if gain.interval else None
            label = None if at else gain.group
            axes.errorbar(
                at + shift, gain.gain, reach, fmt=marker, color=colour, capsize=4, label=label
            )
    counts = [" + ".join(str(gain.learners) for gain in each.gains) for each in comparisons]
    names = [f"{each.level}\nn = {count}" for each, count in zip(comparisons, counts, strict=True)]
    axes.set_xticks(range(len(names)), names, parse_math=False)
    axes.set(
        xlim=(-0.5, len(names) - 0.5), ylabel="gain in bands", title="Mean gain, with 95% intervals"
    )
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig(out)
