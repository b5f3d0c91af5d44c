"""Where fetched files are kept."""

import hashlib
import os
import shutil
from pathlib import Path

import platformdirs

from aegean.data.datasets import Dataset, RemoteFile, get_dataset
from aegean.errors import DataError
from aegean.files import replacing


def home() -> Path:
    """The folder of the store. Plugins keep what they derive from datasets below it too."""
    return Path(os.environ.get("AEGEAN_HOME") or platformdirs.user_data_dir("aegean", False))


def _matches(path: Path, pinned: str) -> bool:
    content = path.read_bytes()
    if len(pinned) == 40:
        return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest() == pinned
    return hashlib.sha256(content).hexdigest() == pinned


def fetch_file(dataset: Dataset, file: RemoteFile) -> Path:
    """The local path of one of a dataset's files, fetched if this is its first use."""
    path = home() / "data" / file.location
    if not path.exists():
        source = Path(os.environ.get("AEGEAN_MIRROR", "")) / file.location
        if not source.is_file():
            raise DataError(f"cannot fetch {dataset.name}; set AEGEAN_MIRROR to a copy of it")
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as part:
            shutil.copyfile(source, part)
            if not _matches(part, file.hash):
                raise DataError(f"{file.path} of {dataset.name} does not match its pinned hash")
    return path


def fetch(dataset: Dataset | str) -> dict[str, Path]:
    """The local path of each of a dataset's files, by its upstream path."""
    found = get_dataset(dataset) if isinstance(dataset, str) else dataset
    return {file.path: fetch_file(found, file) for file in found.files}
