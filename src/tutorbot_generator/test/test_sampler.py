import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from tutorbot_generator.sampler import FLOOR, draw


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


@given(
    arrays(np.float32, (4, 6), elements=st.floats(-60, 60, width=32)),
    arrays(bool, (4, 6)).filter(lambda closed: not closed.all(axis=1).any()),
    st.floats(0, 1e9),
    st.sampled_from([None, evenly]),
    st.integers(0, 2**32),
)
def test_a_seed_repeats_its_words_and_none_is_closed_or_below_the_floor(
    logits, closed, temperature, weigh, seed
):
    logits = np.where(closed, np.float32(-np.inf), logits)
    chosen, again = (draw(logits, temperature, np.random.default_rng(seed), weigh) for _ in "12")
    assert chosen.tolist() == again.tolist()
    behind = logits.max(axis=1) - logits[np.arange(4), chosen]
    assert (behind < (1e-3 - np.log(FLOOR) if weigh else np.inf)).all()
