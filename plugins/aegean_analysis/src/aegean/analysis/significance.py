"""Measures of association in two-by-two tables, many at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from aegean.errors import unknown

CORRECTIONS = ("fdr", "holm", "bonferroni", "none")

Floats = NDArray[np.float64]


class Measures(NamedTuple):
    expected: Floats
    log_likelihood: Floats
    """Dunning's G², negative where the count is below what chance would give."""
    pmi: Floats
    p: Floats
    q: Floats


def measure(
    both: ArrayLike,
    first: ArrayLike,
    second: ArrayLike,
    total: ArrayLike,
    *,
    correction: str = "fdr",
    two_sided: bool = False,
) -> Measures:
    """Of tables given by their top left cell, their margins and their total.

    `p` is Fisher's exact test of a count at least this high, or twice the smaller tail.
    """
    # Importing scipy takes longer than most analyses, so only those that need it do.
    from scipy.special import rel_entr
    from scipy.stats import hypergeom

    # Most items are rare, so that many share a table.
    margins = np.stack(np.broadcast_arrays(both, first, second, total), axis=1).astype(float)
    distinct, inverse = np.unique(margins, axis=0, return_inverse=True)
    k, a, b, n = distinct.T
    observed = np.array([k, a - k, b - k, n - a - b + k])
    expected = np.array([a * b, a * (n - b), (n - a) * b, (n - a) * (n - b)]) / n
    g2 = 2 * rel_entr(observed, expected).sum(axis=0).clip(0) * np.sign(k - expected[0])
    with np.errstate(divide="ignore", invalid="ignore"):
        pmi = np.log2(k / expected[0])
    p = hypergeom.sf(k - 1, n, a, b)
    if two_sided:
        p = np.minimum(1, 2 * np.minimum(p, hypergeom.cdf(k, n, a, b)))
    rows = inverse.reshape(-1)
    return Measures(expected[0][rows], g2[rows], pmi[rows], p[rows], corrected(p[rows], correction))


def corrected(p: Floats | Sequence[float], method: str) -> Floats:
    """p-values adjusted for their number: by Benjamini and Hochberg (`fdr`), Holm or Bonferroni."""
    from scipy.stats import false_discovery_control

    if method not in CORRECTIONS:
        raise unknown("correction", method, CORRECTIONS)
    values = np.asarray(p, dtype=float).clip(0, 1)
    if method == "fdr" and len(values):
        values = false_discovery_control(values)
    elif method == "bonferroni":
        values = values * len(values)
    elif method == "holm":
        order = np.argsort(values)
        values[order] = np.maximum.accumulate(values[order] * np.arange(len(values), 0, -1))
    return values.clip(0, 1)
