"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from tutorbot_speech.sound import RATE, Samples

WINDOW, HOP = 400, 160


def log_mel(samples: Samples, bands: int) -> NDArray[np.float32]:
    """One column for each 10 ms."""
    frames = sliding_window_view(np.pad(samples, WINDOW // 2, "reflect"), WINDOW)[::HOP][:-1]
    power = np.abs(np.fft.rfft(frames * np.hanning(WINDOW + 1)[:-1])) ** 2
    # einsum keeps clear of BLAS, whose threads would go on spinning beside the encoder.
    mel = np.einsum("bf,tf->bt", _filters(bands), power.astype(np.float32))
    level = np.log10(np.maximum(mel, 1e-10))
    return np.asarray((np.maximum(level, level.max() - 8) + 4) / 4, np.float32)


@cache
def _filters(bands: int) -> NDArray[np.float32]:
    # Slaney's scale is linear up to 1 kHz, which is 15 mel, and logarithmic above.
    top, growth = RATE / 2, np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(top / 1000) / growth, bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(growth * (mels - 15)))
    hertz = np.fft.rfftfreq(WINDOW, 1 / RATE)
    low, middle, high = edges[:-2, None], edges[1:-1, None], edges[2:, None]
    slopes = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle))
    return np.asarray(np.maximum(slopes, 0) * 2 / (high - low), np.float32)
