"""The data store: pinned upstream files, fetched on first use and kept until removed."""

from aegean.data.datasets import Dataset, RemoteFile, all_datasets, get_dataset, pinned, read_pins
from aegean.data.store import fetch, fetch_file, home, is_offline, remove, stored, verify, versions

__all__ = [
    "Dataset",
    "RemoteFile",
    "all_datasets",
    "fetch",
    "fetch_file",
    "get_dataset",
    "home",
    "is_offline",
    "pinned",
    "read_pins",
    "remove",
    "stored",
    "verify",
    "versions",
]
