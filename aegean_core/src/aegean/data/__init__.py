"""The data store: pinned upstream files, fetched on first use and kept until removed."""

from aegean.data.datasets import Dataset, RemoteFile, all_datasets, get_dataset, read_pins
from aegean.data.store import fetch, fetch_file, home, remove, stored, verify, versions

__all__ = [
    "Dataset",
    "RemoteFile",
    "all_datasets",
    "fetch",
    "fetch_file",
    "get_dataset",
    "home",
    "read_pins",
    "remove",
    "stored",
    "verify",
    "versions",
]
