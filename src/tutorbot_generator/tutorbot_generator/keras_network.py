"""The network in Keras. Only the process that has TensorFlow imports this."""

from collections.abc import Mapping, Sequence
from typing import Any

import keras
import numpy as np

from tutorbot_generator.steering import CONTROLS
from tutorbot_generator.weights import Weights

_PARTS = {
    "words": ("embedding",),
    "keyword": ("kernel",),
    "controls": ("embedding",),
    "lstm1": ("kernel", "recurrent", "bias"),
    "lstm2": ("kernel", "recurrent", "bias"),
    "hidden": ("kernel", "bias"),
    "output": ("kernel", "bias"),
}


class Network(keras.Model):
    """Embedding, LSTM, LSTM, Dense with ReLU, Dense. The sampler and the loss apply the softmax.

    Steering is added to every word's embedding, so the network cannot forget it in mid-sentence.
    """

    def __init__(self, words: int, embedding: int, units: int, dropout: float = 0.0) -> None:
        super().__init__()
        layers = keras.layers
        spread = keras.initializers.RandomNormal(stddev=0.1)
        self.parts = {
            "words": layers.Embedding(words, embedding, spread),
            "keyword": layers.Dense(embedding, use_bias=False),
            "controls": layers.Embedding(len(CONTROLS), embedding, spread),
            "lstm1": layers.LSTM(units, return_sequences=True, return_state=True),
            "lstm2": layers.LSTM(units, return_sequences=True, return_state=True),
            "hidden": layers.Dense(units, activation="relu"),
            "output": layers.Dense(words),
        }
        self.dropout = layers.Dropout(dropout)
        widths = (1, embedding, 1, embedding, units, units, units)
        for layer, width in zip(self.parts.values(), widths, strict=True):
            layer.build((None, None, width))
        self.built = True

    @classmethod
    def from_weights(cls, weights: Weights, dropout: float = 0.0) -> "Network":
        words, embedding = weights["words.embedding"].shape
        network = cls(words, embedding, len(weights["hidden.bias"]), dropout)
        for name, layer in network.parts.items():
            layer.set_weights([weights[f"{name}.{part}"] for part in _PARTS[name]])
        return network

    def named_weights(self) -> Weights:
        return {
            f"{name}.{part}": np.asarray(array)
            for name, layer in self.parts.items()
            for part, array in zip(_PARTS[name], layer.get_weights(), strict=True)
        }

    def features(
        self, inputs: Mapping[str, Any], state: Sequence[Any] = (), training: bool = False
    ) -> tuple[Any, list[Any]]:
        """What the output layer reads at every position, and the LSTMs' final state."""
        parts = self.parts
        flow = (
            parts["words"](inputs["tokens"])
            + parts["keyword"](parts["words"](inputs["keywords"]))
            + keras.ops.sum(parts["controls"](inputs["controls"]), axis=-2)
        )
        final = []
        for name, initial in (("lstm1", state[:2]), ("lstm2", state[2:])):
            flow = self.dropout(flow, training=training)
            flow, *carried = parts[name](flow, initial_state=list(initial) or None)
            final += carried
        return parts["hidden"](self.dropout(flow, training=training)), final

    def call(self, inputs: Mapping[str, Any], state: Sequence[Any] = ()) -> tuple[Any, list[Any]]:
        features, final = self.features(inputs, state)
        return self.parts["output"](features), final
