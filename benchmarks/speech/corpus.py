"""The recordings. Half of each set tuned the recogniser; figures come from the other half."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from tutorbot_runtime.text_files import read_text
from tutorbot_speech.audio.files import read_audio
from tutorbot_speech.sound import Samples, silence


@dataclass(frozen=True)
class Corpus:
    data: Path
    half: int  # 0 tuned, 1 is reported
    limit: int | None = None

    def learners(self, group: str) -> list[tuple[Samples, str]]:
        """`group` is child or adult. The halves have different speakers."""
        folder = self.data / "speech/learners"
        rows = [line.split("\t") for line in read_text(folder / "clips.tsv").splitlines()[1:]]
        speakers = sorted({file[1:5] for file, *_ in rows})[self.half :: 2]
        rows = [row for row in rows if row[1] == group and row[0][1:5] in speakers]
        return [(read_audio(folder / file), text) for file, _, text in self._spread(rows)]

    def orders(self, snr_db: float | None) -> list[tuple[Samples, dict[str, str]]]:
        folder = self.data / "speech/coffee"
        labels = sorted(json.loads(read_text(folder / "labels.json")).items())
        noise, random = self.noise(), np.random.default_rng(0)
        orders = []
        for file, label in self._spread(labels[self.half :: 2]):
            sound = read_audio(folder / file)
            if snr_db is not None:
                part = noise[random.integers(len(noise) - len(sound)) :][: len(sound)]
                sound = (
                    sound + part * (_loudest(sound) / _loudest(part) / 10 ** (snr_db / 10)) ** 0.5
                )
                sound = sound / max(1.0, np.abs(sound).max())
            orders.append((sound, {name: value.strip() for name, value in label["slots"].items()}))
        return orders

    def sentences(self, language: str, are_commands: bool) -> list[dict[str, Any]]:
        """Classroom sentences. Typing mistakes cannot be spoken, so those are left out."""
        lines = read_text(self.data / "classroom/commands.jsonl").splitlines()
        rows = [
            row | {"line": number}
            for number, row in enumerate(map(json.loads, lines), 1)
            if row["lang"] == language and bool(row["steps"]) == are_commands
        ]
        return self._spread([row for row in rows if row["kind"] != "learner"][self.half :: 2])

    def noise(self) -> Samples:
        return read_audio(self.data / "speech/kitchen_noise.flac")

    def _spread(self, rows: list[Any]) -> list[Any]:
        count = min(self.limit or len(rows), len(rows))
        return [rows[index * len(rows) // count] for index in range(count)]


def _loudest(sound: Samples) -> float:
    """The energy of the loudest 128 ms, by which Picovoice's benchmark sets its ratios."""
    frames = np.concatenate([sound, silence(0.128)])[: (len(sound) // 2048 + 1) * 2048]
    return float((frames.reshape(-1, 2048) ** 2).sum(axis=1).max())
