"""What every node needs: start and shutdown, QoS, parameters, diagnostics, files and models."""

import os

# Both libraries report to their makers unless told not to before they load.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")
# NumPy's products here are small, and its spare threads would spin after each of them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
