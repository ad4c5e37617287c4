import numpy as np
import pytest

from tutorbot_generator.sampler import draw


def evenly(rows, words):
    return np.ones(len(rows))


@pytest.mark.parametrize("weigh", [None, evenly])
@pytest.mark.parametrize("temperature", [0, 1e-30, 1e-3, 0.5, 1, 50, 1e300])
def test_any_temperature_draws_an_open_word(temperature, weigh):
    rng = np.random.default_rng(0)
    logits = rng.normal(0, 30, (200, 500)).astype(np.float32)
    logits[:, :3] = -np.inf
    with np.errstate(over="raise", invalid="raise", divide="raise"):
        chosen = draw(logits, temperature, rng, weigh)
    assert ((chosen >= 3) & (chosen < 500)).all()
    if temperature < 1e-3:
        assert (chosen == logits.argmax(axis=1)).all()


@pytest.mark.parametrize("weigh", [None, evenly])
def test_words_are_drawn_as_often_as_the_temperature_says(weigh):
    logits = np.log(np.tile([0.6, 0.3, 0.1], (20_000, 1)), dtype=np.float32)
    chosen = draw(logits, 0.5, np.random.default_rng(0), weigh)
    assert np.bincount(chosen) / 20_000 == pytest.approx(np.array([36, 9, 1]) / 46, abs=0.01)
