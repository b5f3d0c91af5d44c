"""Concordances: each match with the words on both sides of it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from aegean.analysis.haystack import Haystack
from aegean.analysis.hits import Hit, Hits, as_printed
from aegean.analysis.matching import search, single
from aegean.analysis.material import (
    EVERY_STATUS,
    Material,
    Statuses,
    documents_of,
    status_set,
    takes_a_place,
)
from aegean.analysis.rows import Rows
from aegean.analysis.spelling import spelling_of
from aegean.errors import unknown
from aegean.tokens import Token

ORDERS: dict[str, Callable[[Hit, int], Iterable[Token]]] = {
    "text": lambda hit, width: (),
    "match": lambda hit, width: (*hit.tokens, *hit.after(width)),
    "left": lambda hit, width: reversed(hit.before(width)),
    "right": lambda hit, width: hit.after(width),
}


class Line(NamedTuple):
    citation: str
    left: str
    match: str
    right: str
    status: str


def concordance(
    corpus: Material,
    query: str,
    width: int = 5,
    *,
    sort: str = "text",
    statuses: Statuses = None,
    within: str = "sentence",
) -> Rows[Line]:
    """The matches of a query with `width` words a side, by `text`, `match`, `left` or `right`."""
    if sort not in ORDERS:
        raise unknown("order", sort, ORDERS)
    return lines_of(search(corpus, query, statuses=statuses, within=within), width, sort)


def parallels(
    corpus: Material, word: str, width: int = 5, *, statuses: Statuses = None
) -> Rows[Line]:
    """The concordance of one word, which is never read as a query."""
    stack = Haystack(documents_of(corpus))
    found = stack.where(lambda forms: stack.spelling.same(word, forms), "form")
    found &= stack.among(status_set(statuses, EVERY_STATUS), "status")
    return lines_of(Hits(stack, single(stack.positions(found))), width)


def lines_of(hits: Iterable[Hit], width: int, sort: str = "text") -> Rows[Line]:
    def alphabetical(hit: Hit) -> list[str]:
        bare = spelling_of(hit.document.script).bare
        return [bare(token.form) for token in ORDERS[sort](hit, width) if takes_a_place(token)]

    def line(hit: Hit) -> Line:
        left, right = (as_printed(hit.document, side(width)) for side in (hit.before, hit.after))
        return Line(hit.citation, left, hit.text, right, hit.status.value)

    return Rows(Line, map(line, sorted(hits, key=alphabetical)))
