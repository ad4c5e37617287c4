"""Runs a converted model on one thread."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.onnx_sessions import open_session

MAX_TOKENS = 128


class Bert:
    def __init__(self, folder: Path) -> None:
        self._session = open_session(folder / "model.onnx")
        try:
            self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            tables = {path.stem: np.load(path, mmap_mode="r") for path in folder.glob("*.npy")}
            self._words, self._scales = np.asarray(tables["words"]), np.asarray(tables["scales"])
            self._positions, self._bias = np.asarray(tables["positions"]), tables.get("bias")
        except Exception as error:
            raise UserError(f"the model in {folder} is damaged: delete that folder") from error

    def run(self, batch: Sequence[Sequence[int]]) -> NDArray[np.float32]:
        """The batch's texts are of one length."""
        ids, length = np.array(batch), len(batch[0])
        inputs = {"inputs": self._words[ids] * self._scales[ids] + self._positions[:length]}
        if self._bias is not None:
            inputs["bias"] = np.ascontiguousarray(self._bias[:, :, :length, :length])
        output: NDArray[np.float32] = self._session.run(None, inputs)[0]
        return output
