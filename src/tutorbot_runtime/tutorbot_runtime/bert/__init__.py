"""Pretrained encoders of the BERT family, converted once and run by onnxruntime."""
