"""Runs the Keras network for the TensorFlow backend, answering on standard output."""

import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import tensorflow as tf

from tutorbot_generator.keras_network import Network
from tutorbot_generator.onnx_graph import read_weights
from tutorbot_generator.steering import SLOTS


def compiled_step(network: Network, *, jit_compile: bool = False) -> Callable[..., Any]:
    ids = tf.TensorSpec((None,), tf.int32)
    state_width = 4 * network.parts["lstm1"].units
    signature = [
        ids,
        ids,
        tf.TensorSpec((None, SLOTS), tf.int32),
        tf.TensorSpec((None, state_width)),
    ]

    def step(tokens: Any, keywords: Any, controls: Any, state: Any) -> Any:
        inputs = {"tokens": tokens, "keywords": keywords, "controls": controls}
        one_word = {name: value[:, None] for name, value in inputs.items()}
        logits, final = network.call(one_word, tf.split(state, 4, axis=1))
        return logits[:, 0], tf.concat(final, axis=1)

    compiled: Callable[..., Any] = tf.function(
        step, input_signature=signature, jit_compile=jit_compile
    )
    return compiled


def main() -> None:
    tf.config.threading.set_intra_op_parallelism_threads(1)
    tf.config.threading.set_inter_op_parallelism_threads(1)
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    step = compiled_step(Network.from_weights(read_weights(pickle.load(requests))))
    answer: list[Any] = []
    while True:
        pickle.dump(answer, answers)
        answers.flush()
        answer = [tensor.numpy() for tensor in step(*pickle.load(requests))]


if __name__ == "__main__":
    with suppress(EOFError, KeyboardInterrupt):
        main()
