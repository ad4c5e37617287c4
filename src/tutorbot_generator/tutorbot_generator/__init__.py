"""The LSTM: corpus, training, sampling and shipped weights."""

import os

import tutorbot_runtime  # noqa: F401  It must turn telemetry off before ONNX Runtime loads.

# NumPy's products here are small, and its spare threads would spin after each of them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
