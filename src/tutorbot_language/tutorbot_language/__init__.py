"""Sentence encoders, and the matcher that turns a sentence into steps."""

import tutorbot_runtime  # noqa: F401  It must turn telemetry off before ONNX Runtime loads.
