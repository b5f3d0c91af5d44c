"""What a dataset is: upstream files, each pinned by commit and hash."""

from pathlib import Path

import attrs

from aegean.errors import unknown
from aegean.evidence import Provenance
from aegean.registry import installed


@attrs.frozen
class RemoteFile:
    repository: str
    """On GitHub, as `owner/name`."""
    commit: str
    path: str
    hash: str
    """Its SHA-256, or its git blob hash (40 digits)."""

    @property
    def location(self) -> str:
        """Its path on the server, in a mirror and in the store."""
        return f"{self.repository}/{self.commit}/{self.path}"


@attrs.frozen
class Dataset:
    name: str
    files: tuple[RemoteFile, ...]
    provenance: Provenance
    terms: str = ""
    """Non-commercial or unstated terms, which a user is told of at the first fetch."""


def read_pins(table: Path, dataset: str) -> tuple[RemoteFile, ...]:
    """A dataset's files, from tab-separated rows of dataset, repository, commit, path and hash."""
    rows = (line.split("\t") for line in table.read_text("utf-8").splitlines())
    return tuple(RemoteFile(*row[1:]) for row in rows if row[0] == dataset)


def get_dataset(name: str) -> Dataset:
    if name not in installed().offers("datasets"):
        raise unknown("dataset", name, installed().offers("datasets"))
    dataset: Dataset = installed().load("datasets", name)
    return dataset
