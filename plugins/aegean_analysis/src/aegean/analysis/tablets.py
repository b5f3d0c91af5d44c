"""The layout of tablets: the role of each line, and what kind of document the lines make."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from aegean.analysis.hits import as_printed
from aegean.analysis.material import (
    EVERY_STATUS,
    Material,
    Statuses,
    documents_of,
    installed_script,
    is_erased,
    script_of,
    status_set,
)
from aegean.analysis.rows import Rows
from aegean.analysis.spelling import spelling_of
from aegean.corpus import Document
from aegean.errors import InputError
from aegean.evidence import Exploratory, Fact
from aegean.tokens import ReadingStatus, TokenKind

_LETTERS = {TokenKind.WORD: "W", TokenKind.LOGOGRAM: "L", TokenKind.NUMERAL: "N"}

_ROLE_RULES = (
    "a shape has W for a word, L for a logogram and N for a quantity",
    "a line with a quantity is an entry, or a total if the script's balance check finds one there",
    "a line without one is a heading if the next line with signs has a quantity, and else text",
)
_KIND_RULES = (
    "an account has a total; a list has two quantities or more, and a record has one",
    "with no quantity, a text has three words or more; less is a label, or a fragment if damaged",
)


class LineRole(NamedTuple):
    document: str
    line: str
    role: str
    shape: str
    text: str


class Layout(NamedTuple):
    document: str
    kind: str
    lines: int
    headings: int
    entries: int
    totals: int
    shape: str


@cache
def _balance(script: str) -> Callable[[Document], Iterable[Any]]:
    return getattr(installed_script(script), "balance", lambda document: ())


def _lines(document: Document, allowed: frozenset[ReadingStatus]) -> Iterator[LineRole]:
    lines = []
    for ref, group in groupby(document.tokens, attrgetter("ref")):
        tokens = [token for token in group if token.kind is not TokenKind.LABEL]
        kinds = (t.kind for t in tokens if t.status in allowed and not is_erased(t))
        # Whole numbers, measures and fractions make one quantity.
        runs = groupby(_LETTERS.get(kind, "") for kind in kinds if kind in _LETTERS)
        if shape := "".join(letter if letter == "N" else "".join(run) for letter, run in runs):
            lines.append((ref, shape, as_printed(document, tokens)))
    has_quantity = any("N" in shape for _, shape, _ in lines)
    totals = {check.ref for check in _balance(document.script)(document)} if has_quantity else ()
    for (ref, shape, text), (_, following, _) in zip(
        lines, [*lines[1:], ("", "", "")], strict=False
    ):
        role = "entry" if "N" in shape else "heading" if "N" in following else "text"
        yield LineRole(document.id, ref, "total" if ref in totals else role, shape, text)


def _tablets(corpus: Material, statuses: Statuses) -> Iterator[tuple[Document, list[LineRole]]]:
    documents, allowed = documents_of(corpus), status_set(statuses, EVERY_STATUS)
    if documents and not spelling_of(script_of(documents)).syllabic:
        raise InputError("only texts in a syllabic script have the structure of tablets")
    return ((document, list(_lines(document, allowed))) for document in documents)


def _facts(*rules: str) -> tuple[Fact, ...]:
    return tuple(Fact(rule, "rules") for rule in rules)


def line_roles(corpus: Material, *, statuses: Statuses = None) -> Exploratory[Rows[LineRole]]:
    """Each line as a heading, an entry, a total or text, judged by its layout."""
    rows = Rows(LineRole, (line for _, lines in _tablets(corpus, statuses) for line in lines))
    return Exploratory(rows, "tablet structure", _facts(*_ROLE_RULES))


def structure(corpus: Material, *, statuses: Statuses = None) -> Exploratory[Rows[Layout]]:
    """Each document as an account, a list, a record, a text, a label or a fragment."""
    rows = Rows(Layout, ())
    for document, lines in _tablets(corpus, statuses):
        roles = Counter(line.role for line in lines)
        shape = " / ".join(line.shape for line in lines)
        kind = "account" if roles["total"] else _kind(document, shape)
        counts = roles["heading"], roles["entry"], roles["total"]
        rows.append(Layout(document.id, kind, len(lines), *counts, shape))
    return Exploratory(rows, "tablet structure", _facts(*_ROLE_RULES, *_KIND_RULES))


def _kind(document: Document, shape: str) -> str:
    if "N" in shape:
        return "list" if shape.count("N") > 1 else "record"
    if shape.count("W") > 2:
        return "text"
    is_whole = all(token.status is ReadingStatus.CERTAIN for token in document.tokens)
    return "label" if shape and is_whole else "fragment"
