"""Gathers pictures, and saves them as an animation or as one picture."""

import threading
from itertools import pairwise
from pathlib import Path

from PIL import Image

ANIMATIONS = (".gif", ".webp")
MAX_FRAMES = 300
LONGEST_S = 35


class Film:
    """Plays back in simulated time. A long film loses frames evenly, and plays faster."""

    def __init__(self) -> None:
        self.frames: list[tuple[float, Image.Image]] = []
        self.started = threading.Event()
        self._gap_s = 0.0

    def add(self, time_s: float, picture: Image.Image) -> None:
        if self.frames and abs(time_s - self.frames[-1][0]) < self._gap_s:
            return
        self.frames.append((time_s, picture))
        if len(self.frames) > MAX_FRAMES:
            self.frames = self.frames[::2]
            self._gap_s = 0.9 * abs(self.frames[-1][0] - self.frames[-2][0])
        self.started.set()

    def save(self, path: Path) -> None:
        times, pictures = zip(*self.frames, strict=True)
        if path.suffix.lower() not in ANIMATIONS:
            # Halving smooths the edges, which the software renderer leaves jagged.
            pictures[-1].reduce(2).save(path, optimize=True)
            return
        if path.suffix.lower() == ".gif":
            # With one palette and no dither, a frame stores only the pixels that changed.
            palette = pictures[0].quantize(255, Image.Quantize.MAXCOVERAGE)
            pictures = tuple(
                p.quantize(palette=palette, dither=Image.Dither.NONE) for p in pictures
            )
        gaps_s = [max(0.02, later - earlier) for earlier, later in pairwise(times)]
        pace = max(1, sum(gaps_s) / LONGEST_S)
        durations_ms = [max(20, round(1000 * gap_s / pace)) for gap_s in gaps_s] + [1000]
        pictures[0].save(
            path, save_all=True, append_images=pictures[1:], duration=durations_ms, loop=0
        )
