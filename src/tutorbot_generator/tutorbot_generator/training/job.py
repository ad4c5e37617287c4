"""A training run's settings and files, shared with the process that has TensorFlow."""

import pickle
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from tutorbot_generator.levels import Level
from tutorbot_generator.weights import Weights
from tutorbot_runtime.errors import UserError


@dataclass(frozen=True)
class Job:
    """The learning rate reaches zero after `epochs` or `minutes`, whichever comes first."""

    level: Level
    corpora: tuple[Path, ...]
    dialogues: tuple[Path, ...]
    word_lists: tuple[Path, ...]
    start_from: Path | None
    epochs: float | None
    minutes: float
    learning_rate: float | None
    dropout: float
    threads: int
    seed: int
    work: Path

    def __post_init__(self) -> None:
        for name in ("epochs", "minutes", "learning_rate", "threads"):
            if (value := getattr(self, name)) is not None and not value > 0:
                raise UserError(f"{name.replace('_', ' ')} must be more than 0")
        if not 0 <= self.dropout < 1:
            raise UserError("dropout must be at least 0 and less than 1")
        if not 0 <= self.seed < 2**32:
            raise UserError(f"the seed must be from 0 to {2**32 - 1}")

    def with_defaults(self, fine_tuning: bool) -> "Job":
        """Fine-tuning is brief and gentle, so that a short text does not erase what was learnt."""
        rate = (0.05 if fine_tuning else 1.0) / self.level.units
        return replace(
            self,
            epochs=self.epochs or (3 if fine_tuning else 12),
            learning_rate=self.learning_rate or rate,
        )

    @property
    def dataset_file(self) -> Path:
        return self.work / "dataset.pickle"

    @property
    def checkpoint_file(self) -> Path:
        return self.work / "checkpoint.pickle"

    @property
    def graph_file(self) -> Path:
        return self.work / "network.onnx"


@dataclass
class Progress:
    epochs: float = 0.0
    seconds: float = 0.0
    tokens: int = 0
    # Tokens seen, training loss and held-out loss at each checkpoint.
    history: list[tuple[int, float, float | None]] = field(default_factory=list)


@dataclass(frozen=True)
class Checkpoint:
    weights: Weights
    optimiser: list[Any]
    progress: Progress


def save(path: Path, value: object) -> None:
    """An interrupted save leaves the earlier file whole."""
    partial = path.with_suffix(".partial")
    partial.write_bytes(pickle.dumps(value))
    partial.replace(path)


def load(path: Path) -> Any:
    return pickle.loads(path.read_bytes())
