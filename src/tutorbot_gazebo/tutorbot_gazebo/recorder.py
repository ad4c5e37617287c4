"""Saves Gazebo's view of the classroom: an animation until interrupted, or one picture."""

import argparse
import signal
import sys
from pathlib import Path
from typing import Any

from PIL import Image

from tutorbot_gazebo.bindings import Connection, seconds
from tutorbot_gazebo.film import ANIMATIONS, Film
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.saving import replacing

_ENDING = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}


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
        with replacing(out) as draft:
            film.save(draft)
    except UserError as error:
        print(error, file=sys.stderr)
        return 2
    return 0
