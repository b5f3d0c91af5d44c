"""Fits a model's confidence to how often it is right."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from aegean.corpus import Document
from aegean.eval.calibration import judged
from aegean.onnx.confidence import KEYS, UNCALIBRATED, calibrated, signals
from aegean.pipeline import Pipeline

# Draws the weights towards no change, which matters only when the dev set is small.
_CAUTION = 3.0


def fit_calibration(nlp: Pipeline, dev: Sequence[Document]) -> Iterator[tuple[str, list[float]]]:
    """The weights for each kind of answer, from an uncalibrated pipeline."""
    found = list(nlp.configured(confidence=True).pipe(dev))
    for part, key in KEYS.items():
        if answers := judged(dev, found, part, key):
            tokens, chances, is_right = zip(*answers, strict=True)
            is_known = np.array([token.lemma_known for token in tokens])
            yield part, _logistic(signals(np.array(chances), is_known), np.array(is_right))


def _logistic(inputs: NDArray[np.float64], is_right: NDArray[np.bool_]) -> list[float]:
    """Logistic regression by Newton's method, from zero so that it cannot overshoot."""
    weights = np.zeros(len(UNCALIBRATED))
    for _ in range(25):
        chances = calibrated(inputs, weights.tolist())
        slope = inputs.T @ (chances - is_right) + _CAUTION * (weights - UNCALIBRATED)
        curve = inputs.T * (chances * (1 - chances)) @ inputs + _CAUTION * np.eye(len(weights))
        weights -= np.linalg.solve(curve, slope)
    return [round(weight, 4) for weight in weights.tolist()]
