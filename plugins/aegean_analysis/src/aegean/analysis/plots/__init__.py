"""Figures of a corpus. Each function returns a matplotlib figure, which Jupyter displays."""

from aegean.analysis.plots.charts import dispersion, frequencies, keyness, positions, zipf
from aegean.analysis.plots.maps import site_map

__all__ = ["dispersion", "frequencies", "keyness", "positions", "site_map", "zipf"]
