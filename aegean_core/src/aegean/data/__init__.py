"""The data store: pinned upstream files, fetched on first use and kept until removed."""

from aegean.data.datasets import Dataset, RemoteFile, get_dataset, read_pins
from aegean.data.store import fetch, fetch_file, home

__all__ = ["Dataset", "RemoteFile", "fetch", "fetch_file", "get_dataset", "home", "read_pins"]
