"""The lexicon that ships with the package. `aegean.train.greek.lexicon` builds it."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from aegean.greek.morphology.analysis import Analysis, Source, fields
from aegean.greek.morphology.store import Table, read_store

PATH = Path(__file__).with_name("lexicon.bin")


class Headwords(Mapping[str, int]):
    """Each real headword, with the number of times that it occurs in the treebanks."""

    def __init__(self, table: Table) -> None:
        self._table = table

    def __getitem__(self, lemma: str) -> int:
        value = self._table.get(lemma)
        if value is None:
            raise KeyError(lemma)
        return int(value.partition(";")[0] or 0)

    def __iter__(self) -> Iterator[str]:
        return (lemma for lemma, _ in self._table)

    def __len__(self) -> int:
        return self._table.length


class Lexicon:
    def __init__(self, path: Path) -> None:
        tables, notes = read_store(path)
        self.forms = tables["forms"]
        self.headwords = Headwords(tables["headwords"])
        self._fields = {
            code: fields(tag, Source(source)) for code, (tag, source) in notes["readings"].items()
        }

    def readings(self, value: str) -> list[Analysis]:
        """Unpacks a row of `forms`: lemmas, each followed by the codes of its readings."""
        found, lemma = [], ""
        for item in value.split(" "):
            if known := self._fields.get(item):
                found.append(tuple.__new__(Analysis, (lemma, *known)))
            else:
                lemma = item
        return found


@cache
def shipped() -> Lexicon:
    return Lexicon(PATH)


def headwords() -> Mapping[str, int]:
    """Every real headword, with its frequency in the treebanks: 0 if only LSJ has it."""
    return shipped().headwords
