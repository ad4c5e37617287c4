"""Saves Gazebo's view of the classroom: an animation until interrupted, or one picture."""

import argparse
import signal
import sys
import threading
from itertools import pairwise
from pathlib import Path
from typing import Any

from PIL import Image

from tutorbot_gazebo.bindings import Connection, seconds

ANIMATIONS = (".gif", ".webp")
MAX_FRAMES = 300
LONGEST_S = 35
_ENDING = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}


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


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True, help="a .gif, .webp or .png file")
    out = parser.parse_args().out
    still = out.suffix.lower() == ".png"
    if not still and out.suffix.lower() not in ANIMATIONS:
        print(f"{out} must end in .gif, .webp or .png", file=sys.stderr)
        return 2
    if not out.parent.is_dir():
        print(f"there is no folder {out.parent}", file=sys.stderr)
        return 2

    # Blocked, so that a second signal cannot cut the saving short.
    signal.pthread_sigmask(signal.SIG_BLOCK, _ENDING)
    film = Film()

    def on_image(image: Any) -> None:
        picture = Image.frombytes("RGB", (image.width, image.height), image.data)
        film.add(seconds(image.header.stamp), picture)

    connection = Connection()
    connection.subscribe("/classroom/photo" if still else "/classroom/view", "Image", on_image)
    while not film.started.wait(0.1):
        if signal.sigtimedwait(_ENDING, 0):
            print("no picture came: is the simulator running with --camera?", file=sys.stderr)
            return 2
    if not still:
        print("recording", flush=True)
        signal.sigwait(_ENDING)
    connection.close()
    try:
        film.save(out)
    except OSError as error:
        print(f"cannot write {out}: {error.strerror}", file=sys.stderr)
        return 2
    return 0
