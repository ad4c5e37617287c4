"""These install TensorFlow the first time that they run."""

import subprocess
import sys

import numpy as np
import pytest

from tutorbot_generator.backends import load_backend
from tutorbot_generator.steering import controls
from tutorbot_generator.tensorflow_process import ENVIRONMENT, tensorflow_python
from tutorbot_generator.tokens import tokenise
from tutorbot_generator.vocabulary import NONE, START

pytestmark = pytest.mark.skipif(sys.version_info >= (3, 14), reason="it has no TensorFlow")

LOSS_BY_PRECISION = """
import keras, numpy as np
from tutorbot_generator.keras_network import Network
from tutorbot_generator.training.sampled_loss import SampledLoss, with_candidates

rng = np.random.default_rng(0)
batch = {name: rng.integers(1, 20, (3, 6), "i4") for name in ("tokens", "keywords", "targets")}
batch["controls"] = rng.integers(20, size=(3, 6, 4), dtype="i4")
weights = Network(30, 8, 16).named_weights()
for policy in ("float32", "mixed_bfloat16"):
    keras.mixed_precision.set_global_policy(policy)
    loss = SampledLoss(Network.from_weights(weights))
    loss.compile("adamw", jit_compile=False, auto_scale_loss=False)
    print(float(loss.train_on_batch(with_candidates(batch, 30))))
"""

WIDENING = """
import numpy as np
from tutorbot_generator.keras_network import Network
from tutorbot_generator.onnx_graph import export, read_weights
from tutorbot_generator.training.widening import widen

rng = np.random.default_rng(0)
shapes = Network(30, 8, 16).named_weights()
weights = {name: rng.normal(0, 0.3, array.shape).astype("f4") for name, array in shapes.items()}
inputs = {name: rng.integers(20, size=(3, 6)) for name in ("tokens", "keywords")}
inputs["controls"] = rng.integers(20, size=(3, 6, 4))
wide = widen(weights, Network(30, 16, 32).named_weights())
original, widened, exported = (
    Network.from_weights(arrays).call(inputs)[0].numpy()
    for arrays in (weights, wide, read_weights(export(weights)))
)
print(np.ptp(original), abs(widened - original).max(), abs(exported - original).max())
"""


def test_the_export_predicts_what_keras_predicts(beginner):
    vocabulary = beginner.vocabulary
    sentence = [START, *vocabulary.encode(tokenise("My sister wants to buy a new"))]
    keywords = np.array([NONE, vocabulary.ids["hat"]], np.int32)
    steering = np.array([controls(), controls("statement", "present_simple", 8)], np.int32)

    def probabilities(name):
        backend, state = load_backend(name, beginner), np.zeros((2, 1024), np.float32)
        for token in sentence:
            logits, state = backend.step(np.full(2, token, np.int32), keywords, steering, state)
            yield np.exp(logits) / np.exp(logits).sum(axis=1, keepdims=True)

    for fast, keras in zip(probabilities("onnx"), probabilities("tensorflow"), strict=True):
        assert abs(fast - keras).sum(axis=1).max() / 2 < 0.04


def test_widening_and_quantising_keep_what_a_network_has_learnt():
    printed = subprocess.check_output([tensorflow_python(), "-c", WIDENING], env=ENVIRONMENT)
    spread, widening_error, quantising_error = map(float, printed.split())
    assert widening_error < 1e-4 * spread
    assert quantising_error < 0.02 * spread


def test_training_gives_the_same_loss_in_the_half_precision_that_some_processors_get():
    command = [tensorflow_python(), "-c", LOSS_BY_PRECISION]
    full, half = map(float, subprocess.check_output(command, env=ENVIRONMENT).split())
    assert half == pytest.approx(full, abs=0.02)
