"""The LSTM: corpus, training, sampling and shipped weights."""

import tutorbot_runtime  # noqa: F401  It must turn telemetry off before ONNX Runtime loads.
