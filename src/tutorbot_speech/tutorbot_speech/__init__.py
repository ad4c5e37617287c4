"""The listener and the speaker."""

import tutorbot_runtime  # noqa: F401  It must turn telemetry off before ONNX Runtime loads.
