"""Runs a module in the environment that has TensorFlow, which is installed on first use."""

import os
import shutil
import subprocess

from tutorbot_runtime.tools import tool_python

ENVIRONMENT = os.environ | {
    "KERAS_BACKEND": "tensorflow",
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "TF_ENABLE_ONEDNN_OPTS": "1",
}


def tensorflow_python() -> str:
    tensorflow = "tensorflow[and-cuda]" if shutil.which("nvidia-smi") else "tensorflow-cpu"
    return str(
        tool_python("tensorflow", [f"{tensorflow}==2.22.0", "keras==3.16.0", "onnx==1.24.0"])
    )


def start(module: str, *arguments: str) -> "subprocess.Popen[bytes]":
    """The process has pipes for its standard input and output."""
    return subprocess.Popen(
        [tensorflow_python(), "-m", module, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=ENVIRONMENT,
    )
