"""Time a word for one ungated sequence: the product, the reference loop, and a compiled Keras step.

Runs in the environment that has TensorFlow. All three use one thread and the same vocabulary.
"""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import keras
import numpy as np
import tensorflow as tf

from tutorbot_generator.backends import load_backend
from tutorbot_generator.backends.tensorflow_server import compiled_step
from tutorbot_generator.keras_network import Network
from tutorbot_generator.model import Model
from tutorbot_generator.onnx_graph import read_weights
from tutorbot_generator.sampler import Plan, Sampler
from tutorbot_generator.steering import CONTEXT_WORDS, controls

TEMPERATURE = 0.8
REPEATS = 7
rng = np.random.default_rng(0)

# Writes some words, and says how many.
Writer = Callable[[], int]


def product(model: Model) -> Writer:
    sampler = Sampler(model, load_backend("onnx", model))
    return lambda: sum(
        len(sampler.sample([Plan(controls())], rng, TEMPERATURE)[0].tokens) for _ in range(10)
    )


def reference_loop(model: Model, embedding: int, units: int) -> Writer:
    """Weights do not affect its speed, so they are left untrained."""
    ids, layers = model.vocabulary.ids, keras.layers
    network = keras.Sequential(
        [
            keras.Input((CONTEXT_WORDS,)),
            layers.Embedding(len(ids), embedding),
            layers.LSTM(units, return_sequences=True),
            layers.LSTM(units),
            layers.Dense(units, activation="relu"),
            layers.Dense(len(ids), activation="softmax"),
        ]
    )

    def write() -> int:
        text = "i like"
        for _ in range(4):
            padded = keras.utils.pad_sequences(
                [[ids[word] for word in text.split()]], CONTEXT_WORDS
            )
            scaled = np.exp(
                np.log(network.predict(padded, verbose=0)[0].astype(float)) / TEMPERATURE
            )
            chosen = rng.multinomial(1, scaled / scaled.sum()).argmax()
            text += " " + next(word for word, index in ids.items() if index == chosen)
        return 4

    return write


def keras_step(network: Network, jit_compile: bool) -> Writer:
    step = compiled_step(network, jit_compile=jit_compile)
    none, free = tf.constant([0]), tf.constant([controls()])

    def write() -> int:
        token, state = 1, tf.zeros((1, 4 * network.parts["lstm1"].units))
        for _ in range(60):
            logits, state = step(tf.constant([token]), none, free, state)
            totals = np.exp(logits.numpy()[0] / TEMPERATURE).cumsum()
            token = int(totals.searchsorted(rng.random() * totals[-1]))
        return 60

    return write


def main() -> None:
    tf.config.threading.set_intra_op_parallelism_threads(1)
    tf.config.threading.set_inter_op_parallelism_threads(1)
    model = Model.load(Path(sys.argv[1]))
    weights = read_weights(model.graph)
    network = Network.from_weights(weights)
    writers = {
        "product": product(model),
        "reference loop": reference_loop(
            model, weights["words.embedding"].shape[1], model.training["units"]
        ),
        "Keras step as a graph": keras_step(network, jit_compile=False),
        "Keras step with XLA": keras_step(network, jit_compile=True),
    }
    times: dict[str, list[float]] = {name: [] for name in writers}
    for _ in range(1 + REPEATS):
        for name, write in writers.items():
            started = time.perf_counter()
            words = write()
            times[name].append(1000 * (time.perf_counter() - started) / words)
    ms = {name: median(values[1:]) for name, values in times.items()}
    ours, reference, *compiled = ms.values()
    results = {f"ms a word, {name}": round(value, 3) for name, value in ms.items()}
    results["times faster than the reference loop"] = round(reference / ours)
    results["times faster than the better Keras step"] = round(min(compiled) / ours, 1)
    print(json.dumps(results))


if __name__ == "__main__":
    main()
