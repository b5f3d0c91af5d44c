"""A document as sections of rows, keeping the lines and citations of its source."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby, pairwise
from typing import NamedTuple

from aegean.analysis.material import ASIDES, is_erased
from aegean.corpus import Document
from aegean.tokens import ReadingStatus, Token, TokenKind

# A shorter document is not divided into its books or chapters.
LONG = 150

_NEW_PARAGRAPH = re.compile(r"\n[^\S\n]*\n")


class Row(NamedTuple):
    """A line of verse, or as much of a paragraph as has one citation."""

    document: Document
    tokens: Sequence[Token]
    starts_paragraph: bool

    @property
    def ref(self) -> str:
        return self.tokens[0].ref

    def spaces(self) -> Iterator[str]:
        """What stands before each token."""
        yield ""
        for before, token in pairwise(self.tokens):
            yield "" if self.document.text and before.end == token.start else " "

    def html(self) -> str:
        """A span for each token, in order: the page's script finds them by their place."""
        spans = (f"<span{_classes(token)}>{escape(token.text)}</span>" for token in self.tokens)
        return "".join(map(str.__add__, self.spaces(), spans))


class Section(NamedTuple):
    document: Document
    division: str
    """The book or chapter, if the document is divided."""
    rows: list[Row]


def marks_of(token: Token) -> list[str]:
    marks = [] if token.status is ReadingStatus.CERTAIN else [token.status.value]
    if token.misc and is_erased(token):
        marks.append("erased")
    if token.lemma and not token.lemma_known and token.kind is TokenKind.WORD:
        marks.append("guess")
    return marks


def _classes(token: Token) -> str:
    names = marks_of(token)
    if token.kind in ASIDES:
        names.append("label" if token.kind is TokenKind.LABEL else "aside")
    return f' class="{" ".join(names)}"' if names else ""


def rows_of(document: Document) -> Iterator[Row]:
    tokens, first, is_new = document.tokens, 0, False
    for place, (before, token) in enumerate(pairwise(tokens), 1):
        gap = document.between(before.end, token.start)
        is_next_sentence = not document.text and token.sentence != before.sentence
        if token.ref != before.ref or "\n" in gap or is_next_sentence:
            yield Row(document, tokens[first:place], is_new)
            first, is_new = place, bool(_NEW_PARAGRAPH.search(gap))
    if tokens:
        yield Row(document, tokens[first:], is_new)


def sections_of(document: Document) -> list[Section]:
    rows = list(rows_of(document))
    divisions = groupby(rows, lambda row: row.ref.partition(".")[0] if "." in row.ref else "")
    sections = [Section(document, name, list(own)) for name, own in divisions]
    is_divided = len(rows) > LONG and 1 < len(sections) <= len(rows) / 8
    return sections if is_divided else [Section(document, "", rows)]
