"""The scansion of the rows that are verse."""

from collections.abc import Sequence
from itertools import groupby
from statistics import median
from typing import Any

from aegean.analysis.material import installed_script
from aegean.analysis.reader.apparatus import numbered
from aegean.analysis.reader.layout import Row
from aegean.evidence import Evidence
from aegean.tokens import TokenKind

# Rows of more tokens than this are prose, and are not worth trying.
LONGEST_VERSE = 18

_SPOKEN = (TokenKind.WORD, TokenKind.PUNCT)


def _scanned(rows: Sequence[Row]) -> list[Any]:
    """For each row of a document, what the script's scanner says of it, or `None`."""
    nlp = getattr(installed_script(rows[0].document.script), "nlp", None)
    scan_poem = getattr(nlp, "scan_poem", None)
    found: dict[int, Any] = {}
    if scan_poem and median(len(row.tokens) for row in rows) <= LONGEST_VERSE:
        lines = (" ".join(t.form for t in row.tokens if t.kind in _SPOKEN) for row in rows)
        poem = scan_poem(list(lines))
        if poem.meter and 2 * len(poem.scansions) >= len(poem):
            found = {line.number: line for line in poem.lines}
    return [found.get(number) for number in range(1, len(rows) + 1)]


def _caption(line: Any) -> str:
    if line is None:
        return ""
    if not (scansion := line.scansion):
        return f"Not scanned: {line.error}"
    remarks = filter(
        None,
        [
            scansion.meter.capitalize(),
            scansion.caesura and f"{scansion.caesura} caesura",
            *dict.fromkeys(licence.name for licence in scansion.licences),
            scansion.ambiguous and "another reading fits too",
        ],
    )
    return " · ".join(remarks)


def scansions(rows: Sequence[Row]) -> tuple[dict[str, Any], set[Evidence]]:
    """For each row of verse its caption, pattern, syllables and caesura; and their evidence."""
    by_document = groupby(rows, lambda row: id(row.document))
    lines = [line for _, own in by_document for line in _scanned(list(own))]
    captions, caption_of = numbered(map(_caption, lines))

    def verse(line: Any, caption: int) -> list[Any]:
        found = line.scansion
        return [caption] + (
            [found.pattern, "|".join(found.syllables), found.caesura_index] if found else []
        )

    verses = [
        line and verse(line, caption) for line, caption in zip(lines, caption_of, strict=True)
    ]
    evidence = {line.scansion.evidence for line in lines if line and line.scansion}
    return {"verses": verses, "captions": captions}, evidence
