"""A dictionary: where its entries come from, and the index that is built from them once."""

import hashlib
import re
from collections.abc import Callable, Iterable
from pathlib import Path

import attrs

from aegean import data
from aegean.evidence import Provenance
from aegean.greek.lexica.entries import Entry
from aegean.greek.lexica.index import FORMAT_VERSION, Index, build
from aegean.progress import track


@attrs.frozen(eq=False)
class Dictionary:
    """What a plugin offers as the capability `greek.lexicon.NAME`."""

    name: str
    provenance: Provenance
    """A new `data_version` in it has the index built again."""
    read: Callable[[], Iterable[Entry]]
    """Gives every entry, homographs in their order. It fetches whatever it needs."""
    glosses: bool = True
    """Whether brief glosses come from it unasked. A large download should not."""
    reader_version: int = 1
    """Raise it when `read` gives other entries for the same data."""
    _open: dict[Path, Index] = attrs.field(factory=dict, init=False, repr=False)

    def index(self) -> Index:
        """The index in the data store, built if this is its first use."""
        home = data.home()
        if home not in self._open:
            self._open[home] = self._open_or_build(home / "indexes")
        return self._open[home]

    def _open_or_build(self, store: Path) -> Index:
        versions = f"{FORMAT_VERSION} {self.reader_version} {self.provenance.data_version}"
        folder = store / re.sub(r"[^\w-]", "_", self.name)
        path = folder / f"{hashlib.sha256(versions.encode()).hexdigest()[:12]}.sqlite"
        if index := self._sound_index(path):
            return index
        import filelock

        folder.mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(folder / "build.lock"):
            if index := self._sound_index(path):
                return index
            # Under the lock, any such file is what a killed build left behind.
            for leftover in folder.glob(".*.part"):
                leftover.unlink()
            build(path, track(self.read(), f"Indexing {self.name}"))
        return Index(path, self.name)

    def _sound_index(self, path: Path) -> Index | None:
        if path.is_file():
            index = Index(path, self.name)
            if index.is_sound():
                return index
            index.close()
        return None
