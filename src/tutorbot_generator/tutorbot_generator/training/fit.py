"""The training loop. It runs where TensorFlow is, and reads its job on standard input."""

import math
import pickle
import sys
import time
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

import keras
import numpy as np
from tqdm import tqdm

from tutorbot_generator.keras_network import Network
from tutorbot_generator.model import Model
from tutorbot_generator.onnx_graph import export, read_weights
from tutorbot_generator.training.batches import Batch, Batches, unsteered
from tutorbot_generator.training.examples import Dataset
from tutorbot_generator.training.job import Checkpoint, Job, Progress, load, save
from tutorbot_generator.training.sampled_loss import SampledLoss, with_candidates
from tutorbot_generator.training.widening import change_words, widen
from tutorbot_generator.weights import Weights

CHECKPOINTS = 12
CHECKPOINT_EVERY_S = 300
WARM_UP = 0.02
HELD_OUT_SENTENCES = 600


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
        self._loss = SampledLoss(self._network)
        # Compiling the LSTM anew for each sentence length costs more than it gains.
        self._loss.compile(self._optimiser, jit_compile=False, auto_scale_loss=False)
        self._optimiser.build(self._loss.trainable_variables)
        if resumed:
            self._optimiser.set_weights(resumed.optimiser)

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
                inputs = with_candidates(batch, len(self._dataset.vocabulary), self._rng)
                losses.append(float(self._loss.train_on_batch(inputs)))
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

    def _batches(self) -> Iterator[tuple[Batch, float]]:
        """Batches until the run is done, each with its share of an epoch."""
        batches = Batches(self._dataset.training, self._dataset.vocabulary)
        while self._done() < 1:
            epoch = batches.epoch(np.random.default_rng([self._job.seed, self._progress.tokens]))
            yield from takewhile(lambda _: self._done() < 1, epoch)

    def _held_out_loss(self) -> float | None:
        if not len(sentences := self._dataset.held_out.sentences):
            return None
        batch = unsteered(sentences[:: -(-len(sentences) // HELD_OUT_SENTENCES)])
        inputs = with_candidates(batch, len(self._dataset.vocabulary))
        return float(self._loss.test_on_batch(inputs))

    def _checkpoint(self, training_loss: float) -> str:
        progress, held_out_loss = self._progress, self._held_out_loss()
        progress.history.append((progress.tokens, training_loss, held_out_loss))
        optimiser = [variable.numpy() for variable in self._optimiser.variables]
        save(
            self._job.checkpoint_file,
            Checkpoint(self._network.named_weights(), optimiser, progress),
        )
        summary = f"{progress.tokens:,} tokens, loss {training_loss:.3f}"
        return summary if held_out_loss is None else f"{summary}, held out {held_out_loss:.3f}"


def main() -> None:
    # The trainer is plain Keras, and runs on its other backends too.
    import tensorflow as tf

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
