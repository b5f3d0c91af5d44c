"""Runs a model bundle of any language on onnxruntime."""
