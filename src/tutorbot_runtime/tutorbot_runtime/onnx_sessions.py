"""Opens ONNX models with the settings that suit a small shared processor."""

from pathlib import Path

import onnxruntime

from tutorbot_runtime.errors import UserError


def open_session(model: Path | bytes, threads: int = 1) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.inter_op_num_threads = threads, 1
    options.log_severity_level = 4
    options.enable_mem_pattern = False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Processors without VNNI would otherwise overflow in int8 products.
    options.add_session_config_entry("session.x64quantprecision", "1")
    try:
        return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
    except Exception as error:
        if isinstance(model, bytes):
            raise
        raise UserError(f"the model in {model.parent} is damaged: delete that folder") from error
