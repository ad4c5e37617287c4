"""The network, written once for two libraries: Keras trains it, and NumPy runs it.

Two LSTMs read the passages, one in each direction. A third writes, attending to what they read, and
one softmax chooses between its own vocabulary and every form of every word read (Gu et al. 2016).
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from tutorbot_generator.follow_up.passage import FORMS, MARKS, MEANING

WIDTH, UNITS = 160, 256
LSTMS = {"forward": UNITS // 2, "backward": UNITS // 2, "writer": UNITS}

Array = Any


def shapes(words: int) -> dict[str, tuple[int, int]]:
    """Of the weights outside the LSTMs."""
    return {
        "words": (words, WIDTH),
        "marks": (MARKS, WIDTH),
        "meanings": (MEANING, WIDTH),
        "gist": (MEANING, WIDTH),
        "summary": (UNITS, WIDTH),
        "copied": (UNITS, WIDTH),
        "attention": (UNITS, UNITS),
        "hidden": (2 * UNITS, UNITS),
        "output": (UNITS, WIDTH),
        "output_bias": (1, words),
        "pointer": (UNITS, UNITS),
        "form": (UNITS, FORMS),
    }


class Network:
    ops: Any = np

    def __init__(self, weights: Mapping[str, Array]) -> None:
        self.weights = weights

    def read(self, source: Mapping[str, Array]) -> tuple[Array, Array]:
        """The memory of each token, and a summary of them all."""
        ops, weights = self.ops, self.weights
        flow = self.dropped(
            self.dropped(source["meanings"]) @ weights["meanings"]
            + ops.take(weights["words"], source["words"], axis=0)
            + ops.sum(ops.take(weights["marks"], source["marks"], axis=0), axis=2)
        )
        forward, _ = self.lstm("forward", flow, None)
        backward, _ = self.lstm("backward", ops.flip(flow, axis=1), None)
        memory = self.dropped(ops.concatenate([forward, ops.flip(backward, axis=1)], axis=-1))
        summary = ops.max(memory, axis=1, keepdims=True) @ weights["summary"]
        return memory, summary + 4 * self.dropped(source["gist"]) @ weights["gist"]

    def write(
        self, memory: Array, summary: Array, last: Array, places: Array, state: Any = None
    ) -> tuple[Array, Array, Any]:
        """The logits of its own words and of the copies, and the next state.

        `places` marks where the `last` word stands in the passages, so that a phrase can go on.
        """
        ops, weights = self.ops, self.weights
        places = places / ops.maximum(ops.sum(places, axis=-1, keepdims=True), 1)
        flow = ops.take(weights["words"], last, axis=0) + places @ memory @ weights["copied"]
        flow, state = self.lstm("writer", self.dropped(flow + summary), state)
        keys = ops.swapaxes(memory, 1, 2)
        scores = flow @ weights["attention"] @ keys / 4
        attention = ops.exp(scores - ops.max(scores, axis=-1, keepdims=True))
        seen = attention / ops.sum(attention, axis=-1, keepdims=True) @ memory
        both = self.dropped(ops.concatenate([flow, seen], axis=-1))
        hidden = ops.tanh(both @ weights["hidden"])
        own = hidden @ weights["output"] @ ops.transpose(weights["words"]) + weights["output_bias"]
        pointed = ops.expand_dims(hidden @ weights["pointer"] @ keys / 2, -1)
        return own, pointed + ops.expand_dims(hidden @ weights["form"], 2), state

    def dropped(self, flow: Array) -> Array:
        return flow

    def lstm(self, name: str, flow: Array, state: Any) -> tuple[Array, Any]:
        kernel, recurrent, bias = (self.weights[f"{name}.{part}"] for part in range(3))
        hidden, cell = state or np.zeros((2, len(flow), len(recurrent)), np.float32)
        outputs = []
        for driven in np.swapaxes(_rows_times(flow, kernel) + bias, 0, 1):
            write, keep, fresh, show = np.split(driven + hidden @ recurrent, 4, axis=1)
            cell = _sigmoid(keep) * cell + _sigmoid(write) * np.tanh(fresh)
            outputs.append(hidden := _sigmoid(show) * np.tanh(cell))
        return np.stack(outputs, axis=1), (hidden, cell)


def _rows_times(flow: Array, matrix: Array) -> Array:
    return (flow.reshape(-1, flow.shape[-1]) @ matrix).reshape(*flow.shape[:-1], -1)


def _sigmoid(values: Array) -> Array:
    return (np.tanh(values / 2) + 1) / 2
