"""Finds the workspace's sources: inside the wheel, or around this package in a checkout."""

import sys
from pathlib import Path


def main() -> int:
    package = Path(__file__).resolve().parent
    source = package / "source" if (package / "source").is_dir() else package.parent
    # Nothing is installed yet. What is imported from these needs only the standard library.
    sys.path[:0] = [str(source / "src" / name) for name in ("tutorbot_runtime", "tutorbot_bringup")]
    from tutorbot_launcher.main import run

    return run(source)
