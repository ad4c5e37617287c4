"""Collects what the packages say they need."""

from pathlib import Path


def listed(source: Path, kind: str, *, testing: bool) -> list[str]:
    """The lines of every package's KIND.txt and, when testing, KIND-test.txt."""
    names = [f"{kind}.txt", f"{kind}-test.txt"] if testing else [f"{kind}.txt"]
    lines = {
        line.partition("#")[0].strip()
        for name in names
        for file in source.glob(f"src/*/{name}")
        for line in file.read_text(encoding="utf-8").splitlines()
    }
    return sorted(lines - {""})
