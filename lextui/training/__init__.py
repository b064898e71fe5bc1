"""Torch models and their export to ONNX."""
