"""Cross-entropy by a sampled softmax, which weighs only some of the words at each step."""

import math
from collections.abc import Mapping
from typing import Any

import keras
import numpy as np

from tutorbot_generator.keras_network import Network
from tutorbot_generator.training.batches import Batch
from tutorbot_generator.vocabulary import NONE


def with_candidates(
    batch: Batch, vocabulary_size: int, rng: np.random.Generator | None = None
) -> dict[str, Any]:
    """The batch's own targets, and a sample of the other words that stands for them all.

    Without `rng` every word is a candidate, and the loss is exact.
    """
    scored = np.flatnonzero(batch["targets"] != NONE)
    present, places = np.unique(batch["targets"].ravel()[scored], return_inverse=True)
    absent = extra = np.setdiff1d(np.arange(vocabulary_size), present)
    if rng:
        # Round numbers let the libraries reuse their kernels.
        extra = rng.permutation(absent)[: len(scored) // 1024 * 128 + 128 + -len(present) % 128]
    log_weights = np.zeros(len(present) + len(extra), np.float32)
    log_weights[len(present) :] = math.log(len(absent) / len(extra))
    indices = {"scored": scored, "places": places, "words": np.concatenate([present, extra])}
    inputs = batch | {name: column.astype(np.int32) for name, column in indices.items()}
    return inputs | {"log_weights": log_weights}


class SampledLoss(keras.Model):
    """Its output is the loss, so Keras's own steps can train and test the network."""

    def __init__(self, network: Network) -> None:
        super().__init__(autocast=False)
        self.network = network
        self.built = True

    def call(self, inputs: Mapping[str, Any], training: bool = False) -> Any:
        ops, output = keras.ops, self.network.parts["output"]
        features = self.network.features(inputs, training=training)[0]
        features = ops.take(ops.reshape(features, (-1, features.shape[-1])), inputs["scored"], 0)
        kernel = ops.take(ops.transpose(output.kernel), inputs["words"], 0)
        logits = ops.matmul(features, ops.transpose(ops.cast(kernel, features.dtype)))
        biases = ops.cast(ops.take(output.bias, inputs["words"], 0), "float32")
        logits = ops.cast(logits, "float32") + biases + inputs["log_weights"]
        written = ops.take_along_axis(logits, inputs["places"][:, None], 1)[:, 0]
        return ops.mean(ops.logsumexp(logits, 1) - written)

    def compute_loss(self, x: Any, y: Any, y_pred: Any, sample_weight: Any) -> Any:
        return y_pred
