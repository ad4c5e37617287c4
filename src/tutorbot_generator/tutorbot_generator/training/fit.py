"""The training loop. It runs where TensorFlow is, and reads its job on standard input."""

import math
import pickle
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import keras
import numpy as np
import tensorflow as tf
from tqdm import tqdm

from tutorbot_generator.keras_network import Network
from tutorbot_generator.model import Model
from tutorbot_generator.onnx_graph import export, read_weights
from tutorbot_generator.steering import SLOTS
from tutorbot_generator.training import batches
from tutorbot_generator.training.dataset import Dataset
from tutorbot_generator.training.job import Checkpoint, Job, Progress, load, save
from tutorbot_generator.training.widening import change_words, widen
from tutorbot_generator.training.word_groups import word_groups
from tutorbot_generator.vocabulary import NONE
from tutorbot_generator.weights import Weights

CHECKPOINTS = 12
CHECKPOINT_EVERY_S = 300
WARM_UP = 0.02
EXTRA_WORDS = 256
HELD_OUT_SENTENCES = 600

_BATCH = {name: tf.TensorSpec((None, None), tf.int32) for name in ("tokens", "keywords", "targets")}
_BATCH["controls"] = tf.TensorSpec((None, None, SLOTS), tf.int32)

# The steps have no Python control flow for AutoGraph to convert.
_compile = partial(tf.function, autograph=False)


class Trainer:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._dataset: Dataset = load(job.dataset_file)
        self._rng = np.random.default_rng(job.seed)
        resumed: Checkpoint | None = None
        if job.checkpoint_file.exists():
            resumed = load(job.checkpoint_file)
        self._progress = resumed.progress if resumed else Progress()
        weights = resumed.weights if resumed else self._first_weights()
        self._network = Network.from_weights(weights, job.dropout)
        self._optimiser = keras.optimizers.AdamW(
            job.learning_rate, weight_decay=0.05, beta_2=0.98, epsilon=1e-9, global_clipnorm=1.0
        )
        self._optimiser.exclude_from_weight_decay(var_names=["bias"])
        parts = self._network.parts
        self._groups = word_groups(
            parts["words"].embeddings, parts["output"].kernel, self._dataset.vocabulary
        )
        self._optimiser.build(
            self._network.trainable_variables + [group.shared for group in self._groups]
        )
        if resumed:
            self._optimiser.set_weights(resumed.optimiser)
        held_out = [example.tokens for example in self._dataset.held_out[:HELD_OUT_SENTENCES]]
        self._held_out = batches.unsteered(held_out, self._dataset.vocabulary)
        # Compiling the LSTM anew for each sentence length costs more than it gains.
        self._gradients = _compile(
            self._find_gradients, input_signature=[_BATCH, *_candidate_specs()]
        )
        self._apply = _compile(self._apply_gradients, jit_compile=True)
        self._total_loss = _compile(self._find_total_loss, input_signature=[_BATCH])

    def run(self) -> None:
        job, progress = self._job, self._progress
        losses = []
        saved = (done := self._done(), progress.seconds)
        # The clock starts after the first step, which is mostly compilation.
        clock = None
        shown = "{desc} {percentage:3.0f}% |{bar}| {elapsed}<{remaining}{postfix}"
        with tqdm(None, "Training", 1.0, initial=done, bar_format=shown, mininterval=2) as bar:
            for batch, share in self._batches():
                rate = min((done + 1e-3) / WARM_UP, 1.0, 1.5 * (1 - done))
                self._optimiser.learning_rate.assign(rate * (job.learning_rate or 0))
                loss, gradients = self._gradients(batch, *self._candidates(batch))
                self._apply(gradients)
                losses.append(float(loss))
                progress.tokens += int(np.count_nonzero(batch["targets"]))
                progress.epochs += share
                now = time.monotonic()
                progress.seconds += now - (clock or now)
                clock, done = now, self._done()
                bar.update(done - bar.n)
                due = done >= min(1.0, saved[0] + 1 / CHECKPOINTS)
                if due or progress.seconds >= saved[1] + CHECKPOINT_EVERY_S:
                    bar.set_postfix_str(self._checkpoint(float(np.mean(losses))))
                    losses, saved = [], (done, progress.seconds)
        job.graph_file.write_bytes(export(self._network.named_weights()))

    def _done(self) -> float:
        job, progress = self._job, self._progress
        return min(
            1.0,
            max(progress.epochs / (job.epochs or math.inf), progress.seconds / 60 / job.minutes),
        )

    def _first_weights(self) -> Weights:
        vocabulary, level = self._dataset.vocabulary, self._job.level
        fresh = Network(len(vocabulary), level.embedding, level.units).named_weights()
        if self._job.start_from:
            base = Model.load(self._job.start_from)
            return widen(change_words(read_weights(base.graph), base.vocabulary, vocabulary), fresh)
        counts = np.array([entry.frequency + 1 for entry in vocabulary.entries.values()])
        return fresh | {"output.bias": np.log(counts / counts.sum(), dtype=np.float32)}

    def _batches(self) -> Iterator[tuple[batches.Batch, float]]:
        """Batches until the run is done, each with its share of an epoch."""
        while self._done() < 1:
            rng = Random(f"{self._job.seed} {self._progress.tokens}")
            epoch = batches.epoch(self._dataset.training, self._dataset.vocabulary, rng)
            yield from ((batch, 1 / len(epoch)) for batch in epoch if self._done() < 1)

    def _candidates(self, batch: batches.Batch) -> tuple[Any, Any, Any]:
        """The words of a sampled softmax, their log-weights, and each target's place among them.

        They are the batch's own targets, and a sample of the others that stands for them all.
        """
        present, places = np.unique(batch["targets"], return_inverse=True)
        absent = np.setdiff1d(np.arange(len(self._dataset.vocabulary)), present)
        # Round numbers let oneDNN reuse its kernels.
        extra = self._rng.permutation(absent)[: EXTRA_WORDS + -len(present) % 128]
        log_weights = np.zeros(len(present) + len(extra), np.float32)
        log_weights[len(present) :] = math.log(len(absent) / len(extra))
        words = np.concatenate([present, extra]).astype(np.int32)
        return words, log_weights, places.reshape(batch["targets"].shape).astype(np.int32)

    def _find_gradients(self, batch: Any, words: Any, log_weights: Any, places: Any) -> Any:
        network, output = self._network, self._network.parts["output"]
        scored = batch["targets"] != NONE
        with tf.GradientTape() as tape:
            features = tf.boolean_mask(network.features(batch, training=True)[0], scored)
            kernel = tf.cast(tf.gather(output.kernel, words, axis=1), features.dtype)
            logits = tf.cast(features @ kernel, tf.float32)
            logits += tf.gather(output.bias, words) + log_weights
            targets = tf.boolean_mask(places, scored)
            loss = tf.reduce_mean(tf.nn.sparse_softmax_cross_entropy_with_logits(targets, logits))
        gradients = tape.gradient(loss, network.trainable_variables)
        return loss, [tf.convert_to_tensor(gradient) for gradient in gradients]

    def _apply_gradients(self, gradients: list[Any]) -> None:
        of = dict(zip(map(id, self._network.trainable_variables), gradients, strict=True))
        self._optimiser.apply(
            gradients + [group.gradient(of[id(group.table)]) for group in self._groups]
        )
        for group in self._groups:
            group.fold()

    def _find_total_loss(self, batch: Any) -> Any:
        logits = tf.cast(self._network.call(batch)[0], tf.float32)
        losses = tf.nn.sparse_softmax_cross_entropy_with_logits(batch["targets"], logits)
        return tf.reduce_sum(tf.boolean_mask(losses, batch["targets"] != NONE))

    def _checkpoint(self, training_loss: float) -> str:
        progress = self._progress
        total = sum(float(self._total_loss(batch)) for batch in self._held_out)
        tokens = sum(int(np.count_nonzero(batch["targets"])) for batch in self._held_out)
        held_out_loss = total / tokens if tokens else None
        progress.history.append((progress.tokens, training_loss, held_out_loss))
        optimiser = [variable.numpy() for variable in self._optimiser.variables]
        save(
            self._job.checkpoint_file,
            Checkpoint(self._network.named_weights(), optimiser, progress),
        )
        summary = f"{progress.tokens:,} tokens, loss {training_loss:.3f}"
        return summary if held_out_loss is None else f"{summary}, held out {held_out_loss:.3f}"


def _candidate_specs() -> list[Any]:
    return [tf.TensorSpec((None,), tf.int32), tf.TensorSpec((None,), tf.float32), _BATCH["targets"]]


def main() -> None:
    job: Job = pickle.load(sys.stdin.buffer)
    tf.config.threading.set_intra_op_parallelism_threads(job.threads)
    tf.config.threading.set_inter_op_parallelism_threads(1)
    # Without these instructions bfloat16 is slower than float32.
    if (
        not tf.config.list_physical_devices("GPU")
        and "avx512_bf16" in Path("/proc/cpuinfo").read_text()
    ):
        keras.mixed_precision.set_global_policy("mixed_bfloat16")
    keras.utils.set_random_seed(job.seed)
    Trainer(job).run()


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
