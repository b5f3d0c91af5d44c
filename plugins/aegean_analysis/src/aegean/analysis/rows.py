"""Results that are plain lists in a program, and tables on a screen."""

import html
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from aegean.tables import Table, aligned

Row = TypeVar("Row", bound=tuple[Any, ...])

SHOWN = 25


def _rounded(cell: object) -> object:
    if not isinstance(cell, float) or (cell and round(cell, 4) == cell):
        return cell
    return round(cell, 2) if abs(cell) >= 1 else float(f"{cell:.3g}")


class Rows(list[Row]):
    """A list of named tuples. `pandas.DataFrame(rows)` makes a frame of it."""

    def __init__(self, kind: type[Row], rows: Iterable[Row]) -> None:
        super().__init__(rows)
        self.columns: Sequence[str] = kind._fields  # type: ignore[attr-defined]

    def table(self, limit: int | None = None) -> Table:
        """The first `limit` rows, with numbers rounded for reading."""
        return Table(self.columns, ([*map(_rounded, row)] for row in self[:limit]))

    def _rest(self) -> str:
        return f"and {len(self) - SHOWN:,} more" if len(self) > SHOWN else ""

    def __repr__(self) -> str:
        return (aligned([self.columns, *self.table(SHOWN).rows]) + self._rest()).rstrip()

    def _repr_html_(self) -> str:
        def line(cells: Iterable[object], tag: str) -> str:
            return f"<tr>{''.join(f'<{tag}>{html.escape(str(c))}</{tag}>' for c in cells)}</tr>"

        body = "".join(line(row, "td") for row in self.table(SHOWN).rows)
        return f"<table>{line(self.columns, 'th')}{body}</table>{self._rest()}"
