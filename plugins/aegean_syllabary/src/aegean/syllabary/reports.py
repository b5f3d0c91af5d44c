"""What `aegean balance` prints: the totals, their working or their count, with their sources."""

from collections.abc import Iterator, Sequence
from typing import Literal

from aegean.cli.options import emit, table_format
from aegean.files import open_output
from aegean.syllabary.checks import Check, Verdict
from aegean.tables import Table, write_table

Cited = tuple[Check, str]
"""A check, and the citation of its text if that has one."""

View = Literal["totals", "working", "summary"]

_TOTAL = ("document", "line", "commodity", "stated", "computed", "verdict", "finding")
_EXACT = ("stated_value", "computed_value", "working")
_ENTRY = ("role", "entry_line", "entry", "amount", "damage")


def report(cited: Sequence[Cited], view: View, to: str | None, output: str | None) -> None:
    """A page ends with its citations, and in data each row has its own."""
    format = table_format(to, output)
    if (
        view == "working"
        and format == "tsv"
        and not (to or (output or "").lower().endswith(".tsv"))
    ):
        format = "table"
    columns, rows = _rows(cited, view, format)
    label = next((check.label for check, _ in cited if check.label), "")
    if format != "table":
        emit(Table([*columns, "source"], rows, label), format, output)
        return
    with open_output(output) as out:
        if view == "working":
            out.write("\n".join(f"{check.working()}\n" for check, _ in cited))
        else:
            write_table(Table(columns, [row[:-1] for row in rows], label), format, out)
        out.writelines(f"Source: {citation}\n" for citation in _citations(cited))


def _citations(cited: Sequence[Cited]) -> list[str]:
    return list(dict.fromkeys(citation for _, citation in cited if citation))


def _rows(
    cited: Sequence[Cited], view: View, format: str
) -> tuple[Sequence[str], list[list[object]]]:
    """The columns, and rows that end in one cell more: the citation."""
    if view == "summary":
        verdicts, sources = [check.verdict for check, _ in cited], " ".join(_citations(cited))
        return ("verdict", "totals"), [[each, verdicts.count(each), sources] for each in Verdict]
    if format == "json":
        rows = [[*_total(c), c.stated, c.computed, c.working(), source] for c, source in cited]
        return _TOTAL + _EXACT, rows
    if view == "working":
        rows = [[*_total(c), *entry, source] for c, source in cited for entry in _entries(c)]
        return _TOTAL + _ENTRY, rows
    return _TOTAL, [[*_total(check), source] for check, source in cited]


def _total(check: Check) -> list[object]:
    sums = [check.written(check.total), check.written(*check.entries)]
    return [check.document, check.ref, check.commodity, *sums, check.verdict, check.finding]


def _entries(check: Check) -> Iterator[list[object]]:
    for entry in check.entries:
        yield ["entry", entry.ref, entry.text, check.written(entry), None]
    total = check.total
    yield ["total", total.ref, total.text, check.written(total), "; ".join(check.damage)]
