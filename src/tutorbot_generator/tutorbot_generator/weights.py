"""The network's arrays by name, and their 8-bit form."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Ids = NDArray[np.int32]
Weights = dict[str, Floats]

# With the full 8 bits, the integer products overflow on processors that lack VNNI.
_LARGEST = 63


def quantise(matrix: Floats, axis: int, largest: int = _LARGEST) -> tuple[NDArray[np.int8], Floats]:
    """Integers and their scales, one for each line that runs along `axis`."""
    scale = np.maximum(np.abs(matrix).max(axis=axis, keepdims=True), 1e-8) / largest
    return np.rint(matrix / scale).astype(np.int8), scale.astype(np.float32)
