"""The lexicon that ships with the package. `aegean.train.greek.lexicon` builds it.

Its tables are:

- `forms`: each attested form, with its readings in order;
- `headwords`: each real lemma, with its frequency and how it inflects;
- `verbs`: the principal parts of simple verbs, where more is known than the rules say;
- `stems`, `classes` and `endings`: the paradigms of all the headwords, indexed for analysis;
- `analogies`: what the last letters of an unknown word suggest.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from aegean.greek.morphology.analysis import Analysis, Source, fields
from aegean.greek.morphology.store import Table, read_store
from aegean.greek.text.memo import Memo

PATH = Path(__file__).with_name("lexicon.bin")


class Headwords(Mapping[str, int]):
    """Each real headword, with the number of times that it occurs in the treebanks."""

    def __init__(self, table: Table) -> None:
        self.table = table

    def __getitem__(self, lemma: str) -> int:
        value = self.table.get(lemma)
        if value is None:
            raise KeyError(lemma)
        return int(value.partition(";")[0] or 0)

    def __iter__(self) -> Iterator[str]:
        return (lemma for lemma, _ in self.table)

    def __len__(self) -> int:
        return self.table.length


class Lexicon:
    def __init__(self, path: Path) -> None:
        self.tables, self.notes = read_store(path)
        self.forms = self.tables["forms"]
        self.headwords = Headwords(self.tables["headwords"])
        self._runs = Memo(self._run)

    def _run(self, codes: str) -> list[tuple[Any, ...]]:
        pairs = (self.notes["readings"][code].split() for code in codes.split(","))
        return [fields(tag, Source(source)) for tag, source in pairs]

    def readings(self, value: str) -> tuple[Analysis, ...]:
        """Unpacks a row of `forms`: lemmas, each followed by the codes of its readings."""
        new, runs, items = tuple.__new__, self._runs, iter(value.split(" "))
        return tuple(
            [new(Analysis, (lemma, *rest)) for lemma in items for rest in runs[next(items)]]
        )


@cache
def shipped() -> Lexicon:
    return Lexicon(PATH)


def headwords() -> Mapping[str, int]:
    """Every real headword, with its frequency in the treebanks: 0 if only LSJ has it."""
    return shipped().headwords
