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


def with_models(source: Path) -> list[Path]:
    """The packages that have a `prefetch` module."""
    return sorted(file.parents[1] for file in source.glob("src/*/*/prefetch.py"))
