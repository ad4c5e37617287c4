import os
import subprocess
import sys

import pytest

USE_ONNX_RUNTIME = """
import onnxruntime, onnxruntime.datasets
onnxruntime.InferenceSession(onnxruntime.datasets.get_example("mul_1.onnx"))
"""


@pytest.mark.parametrize("package", ["tutorbot_generator", "tutorbot_language", "tutorbot_speech"])
def test_onnx_runtime_keeps_no_device_id_or_events_to_send(package, tmp_path):
    # A bare environment, so that only the package itself can have turned telemetry off.
    kept = {
        name: value for name, value in os.environ.items() if name.endswith(("PATH", "_COMPLETE"))
    }
    script = f"import {package}{USE_ONNX_RUNTIME}"
    subprocess.run([sys.executable, "-c", script], env=kept | {"HOME": str(tmp_path)}, check=True)
    assert list(tmp_path.iterdir()) == []
