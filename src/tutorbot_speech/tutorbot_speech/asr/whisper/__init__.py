"""Whisper on onnxruntime, arranged for turns of a few seconds."""
