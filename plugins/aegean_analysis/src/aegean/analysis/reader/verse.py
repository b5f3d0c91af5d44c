"""The scansion of the rows that are verse."""

from collections.abc import Sequence
from typing import Any

from aegean.analysis.reader.layout import Row


def scansions(rows: Sequence[Row], notes: list[str]) -> list[dict[str, Any] | None]:
    return [None] * len(rows)
