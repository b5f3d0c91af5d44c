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
    speaker: str = ""
    """Who starts to speak here."""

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
        spans = (f"<span{_classes(token)}>{_letters(token)}</span>" for token in self.tokens)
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


def _is_partly_damaged(token: Token) -> bool:
    """And with no brackets or dots in its text to show where."""
    return bool(token.spans) and token.text == token.form


def _letters(token: Token) -> str:
    if not _is_partly_damaged(token):
        return escape(token.text)
    pieces, done = [], 0
    for span in token.spans:
        damaged = escape(token.text[span.start : span.end])
        pieces += [escape(token.text[done : span.start]), f'<i class="{span.status}">{damaged}</i>']
        done = span.end
    return "".join(pieces) + escape(token.text[done:])


def _classes(token: Token) -> str:
    names = marks_of(token)
    if _is_partly_damaged(token):
        names = [name for name in names if name != token.status]
    if token.kind in ASIDES:
        names.append("label" if token.kind is TokenKind.LABEL else "aside")
    return f' class="{" ".join(names)}"' if names else ""


def _rows(document: Document) -> Iterator[Row]:
    tokens, first, is_new = document.tokens, 0, False
    for place, (before, token) in enumerate(pairwise(tokens), 1):
        gap = document.between(before.end, token.start)
        is_next_sentence = not document.text and token.sentence != before.sentence
        is_next_ref = token.ref != tokens[first].ref and (gap or token.kind not in ASIDES)
        is_next_speaker = token.misc and token.get("speaker") not in (None, before.get("speaker"))
        if is_next_ref or "\n" in gap or is_next_sentence or is_next_speaker:
            yield Row(document, tokens[first:place], is_new)
            first, is_new = place, bool(_NEW_PARAGRAPH.search(gap))
    if tokens:
        yield Row(document, tokens[first:], is_new)


def _with_speakers(rows: Iterator[Row]) -> Iterator[Row]:
    speaking = None
    for row in rows:
        speaker = row.tokens[0].get("speaker")
        yield row._replace(speaker=speaker) if speaker and speaker != speaking else row
        speaking = speaker or speaking


def _divisions(document: Document) -> list[tuple[str, list[Row]]]:
    """The books or chapters, which are the first parts of the references."""
    rows = list(_with_speakers(_rows(document)))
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
