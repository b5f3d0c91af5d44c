"""A document as sections of rows, keeping the lines and citations of its source."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby, pairwise
from typing import NamedTuple

from aegean.analysis.material import ASIDES, cited_as, is_erased
from aegean.corpus import Document
from aegean.tokens import ReadingStatus, Token, TokenKind

# A shorter document is not divided into its books or chapters.
LONG = 150
LONGEST_TITLE = 40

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
    heading: str
    cited_as: str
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
        is_next_ref = token.ref != tokens[first].ref and (gap or token.kind not in ASIDES)
        if is_next_ref or "\n" in gap or is_next_sentence:
            yield Row(document, tokens[first:place], is_new)
            first, is_new = place, bool(_NEW_PARAGRAPH.search(gap))
    if tokens:
        yield Row(document, tokens[first:], is_new)


def _divisions(document: Document) -> list[tuple[str, list[Row]]]:
    """The books or chapters, which are the first parts of the references."""
    rows = list(rows_of(document))
    runs = groupby(rows, lambda row: row.ref.partition(".")[0] if "." in row.ref else "")
    divisions = [(name, list(own)) for name, own in runs]
    is_divided = len(rows) > LONG and 1 < len(divisions) <= len(rows) / 8
    return divisions if is_divided else [("", rows)]


def sections_of(documents: Sequence[Document]) -> Iterator[Section]:
    names = [cited_as(document, document.tokens[0].ref) for document in documents]
    is_one_work = len(set(names)) == 1
    for document, name in zip(documents, names, strict=True):
        title = document.meta.title if len(document.meta.title) < LONGEST_TITLE else ""
        book = document.id.removeprefix(name).lstrip(":")
        for division, rows in _divisions(document):
            heading = " ".join(filter(None, [title or name, book or division]))
            yield Section(document, heading, "" if is_one_work else name, rows)
