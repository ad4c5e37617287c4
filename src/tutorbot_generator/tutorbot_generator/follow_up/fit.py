"""The training loop. It runs where TensorFlow is, and reads its job on standard input."""

import pickle
import sys
import time
from random import Random
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from tutorbot_generator.follow_up.network import LSTMS, WIDTH, Array, Network, shapes
from tutorbot_generator.follow_up.passage import UNKNOWN
from tutorbot_generator.follow_up.search import save
from tutorbot_generator.follow_up.training import Batch, Job, batches
from tutorbot_generator.weights import Weights

_RATE, _WARM_UP_STEPS, _DROPOUT = 3e-3, 60, 0.25


class _Trained(Network):
    ops = keras.ops

    def __init__(self, words: int) -> None:
        def first(name: str, shape: tuple[int, int]) -> Any:
            spread = {"words": 0.15, "marks": 0.1, "output_bias": 0.0}.get(name, shape[0] ** -0.5)
            return keras.Variable(spread * keras.random.normal(shape), name=name)

        super().__init__({name: first(name, shape) for name, shape in shapes(words).items()})
        self.is_training = False
        self._lstms = {
            name: keras.layers.LSTM(units, return_sequences=True) for name, units in LSTMS.items()
        }
        self.variables = dict(self.weights)
        for name, layer in self._lstms.items():
            layer.build((None, None, WIDTH))
            self.variables |= {f"{name}.{at}": each for at, each in enumerate(layer.weights)}

    def dropped(self, flow: Array) -> Array:
        return tf.nn.dropout(flow, _DROPOUT) if self.is_training else flow

    def lstm(self, name: str, flow: Array, state: Any) -> tuple[Array, Any]:
        return self._lstms[name](flow), None

    def loss(self, batch: Batch, is_training: bool) -> Array:
        """Summed over the words. A word's probability is that of every way to write it."""
        self.is_training = is_training
        own, copied, _ = self.write(*self.read(batch), batch["last"], batch["places"])
        peak = tf.stop_gradient(tf.maximum(tf.reduce_max(own, 2), tf.reduce_max(copied, [2, 3])))
        own, copied = tf.exp(own - peak[..., None]), tf.exp(copied - peak[..., None, None])
        right = tf.where(batch["own"] != UNKNOWN, tf.gather(own, batch["own"], batch_dims=2), 0.0)
        right += tf.reduce_sum(copied * batch["copies"], [2, 3])
        total = tf.reduce_sum(own, 2) + tf.reduce_sum(copied, [2, 3])
        return -tf.reduce_sum(batch["counted"] * tf.math.log(right / total + 1e-12))

    def named_weights(self) -> Weights:
        return {name: each.numpy() for name, each in self.variables.items()}


def _fit(job: Job) -> None:
    network, rng = _Trained(len(job.vocabulary)), Random(0)
    if job.start_from:
        _go_on_from(job, network)
    variables = list(network.variables.values())
    optimiser = keras.optimizers.AdamW(_RATE, weight_decay=0.05, beta_2=0.98, global_clipnorm=400.0)
    optimiser.build(variables)
    held_out = list(batches(job.held_out, job.vocabulary, rng))
    free = {"gist": 1, "places": 3, "copies": 3}
    signature = {
        name: tf.TensorSpec(
            [None] * (lead := free.get(name, 2)) + [*each.shape[lead:]], tf.as_dtype(each.dtype)
        )
        for name, each in held_out[0].items()
    }

    def step(batch: Batch) -> Array:
        with tf.GradientTape() as tape:
            loss = network.loss(batch, is_training=True)
        optimiser.apply(list(map(tf.convert_to_tensor, tape.gradient(loss, variables))), variables)
        return loss

    learn = tf.function(step, input_signature=[signature])
    test = tf.function(lambda batch: network.loss(batch, False), input_signature=[signature])
    seen = steps = 0
    for epoch in range(1, job.epochs + 1):
        losses = []
        for batch in batches(job.pairs, job.vocabulary, rng):
            seen, steps = seen + len(batch["own"]), steps + 1
            left = 1 - seen / (job.epochs * len(job.pairs))
            optimiser.learning_rate.assign(_RATE * min(steps / _WARM_UP_STEPS, 1, 1.5 * left))
            losses.append((float(learn(batch)), batch["counted"].sum()))
        tested = [(float(test(batch)), batch["counted"].sum()) for batch in held_out]
        training, unseen = (np.divide(*np.sum(each, axis=0)) for each in (losses, tested))
        save(job.out, job.vocabulary, network.named_weights())
        minutes = time.process_time() / 60
        summary = f"loss {training:.3f}, held out {unseen:.3f}, {minutes:.1f} core-minutes"
        print(f"epoch {epoch}: {summary}", file=sys.stderr)


def _go_on_from(job: Job, network: _Trained) -> None:
    """Words that the earlier model lacked start afresh."""
    weights = network.named_weights()
    with np.load(str(job.start_from)) as stored:
        _, new, old = np.intersect1d(job.vocabulary, stored["vocabulary"], return_indices=True)
        weights["words"][new] = stored["words"][old]
        weights["output_bias"][:, new] = stored["output_bias"][:, old]
        for name, variable in network.variables.items():
            variable.assign(weights[name] if name in ("words", "output_bias") else stored[name])


if __name__ == "__main__":
    # The matrices are too small to gain from more.
    tf.config.threading.set_intra_op_parallelism_threads(1)
    tf.config.threading.set_inter_op_parallelism_threads(1)
    keras.utils.set_random_seed(0)
    _fit(pickle.load(sys.stdin.buffer))
