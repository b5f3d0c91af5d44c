"""The record of what an output file was made from, which lets a job resume."""

import json
import os
from pathlib import Path

import attrs

from aegean.batch.fingerprints import digest
from aegean.errors import InputError
from aegean.files import replacing

VERSION = 1


@attrs.frozen
class Output:
    """A file that a job writes, and its receipt: the file's hash, with what it was made from."""

    path: Path
    receipt: Path

    def is_made_from(self, origin: str) -> bool:
        return origin in self._present().values()

    def replace_with(self, finished: Path, origin: str) -> None:
        """Safe to kill at any point, since the receipt comes first and covers both contents."""
        known = self._present() | {digest(finished): origin}
        with replacing(self.receipt) as part:
            part.write_text(json.dumps({"version": VERSION, "outputs": known}), "utf-8")
        with finished.open("r+b") as content:
            os.fsync(content.fileno())
        self.path.parent.mkdir(parents=True, exist_ok=True)
        finished.replace(self.path)

    def _present(self) -> dict[str, str]:
        """The receipt's entry for the file as it is now. Someone else's work is an error."""
        if not self.path.exists():
            return {}
        known, content = self._known(), digest(self.path)
        if content in known:
            return {content: known[content]}
        if not self.path.stat().st_size:
            return {}
        history = "has been changed since it was written" if known else "is not this job's"
        raise InputError(f"{self.path} {history}, so it stays; move it away to have it made anew")

    def _known(self) -> dict[str, str]:
        try:
            fields = json.loads(self.receipt.read_bytes())
            version, outputs = int(fields["version"]), dict(fields["outputs"])
        except (FileNotFoundError, ValueError, TypeError, KeyError):
            return {}
        if version > VERSION:
            raise InputError(f"{self.path} was written by a newer Aegean; upgrade this one")
        return outputs
