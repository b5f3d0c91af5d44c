"""The bundle that ships in this package."""

from pathlib import Path
from typing import Any

from aegean.onnx import OnnxBackend

BUNDLE = Path(__file__).with_name("bundle")


def backend(**options: Any) -> OnnxBackend:
    return OnnxBackend(BUNDLE, **options)
