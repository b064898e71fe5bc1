"""Next-word prediction: ONNX sessions, features, baselines, reasons and evaluation."""
