"""Tokens in aligned columns, for people to read."""

from collections.abc import Iterable
from typing import TextIO

from aegean.corpus import Document
from aegean.formats.documents import sentences_of
from aegean.formats.leiden import SPELLING
from aegean.sources import Format
from aegean.tables import aligned
from aegean.tokens import ReadingStatus, Token, TokenKind

_COLUMNS = ("ref", "id", "token", "lemma", "upos", "head", "relation", "features", "status")
_GUESS = "?"


def _is_guess(token: Token) -> bool:
    return token.kind is TokenKind.WORD and token.lemma is not None and not token.lemma_known


def _row(index: int, token: Token) -> list[object]:
    lemma = f"{token.lemma}{_GUESS}" if _is_guess(token) else token.lemma
    status = None if token.status is ReadingStatus.CERTAIN else token.status
    text = token.get(SPELLING) or (token.text if token.text.isprintable() else token.form)
    features = None if token.feats == "_" else token.feats
    tree = (token.head, token.relation)
    return [
        token.ref or None,
        index,
        text,
        lemma,
        token.upos or token.xpos,
        *tree,
        features,
        status,
    ]


def _table(document: Document) -> str:
    """The columns that have any value, with an empty row between sentences."""
    rows: list[list[object]] = [list(_COLUMNS)]
    for sentence in sentences_of(document):
        rows += [_row(index, token) for index, token in enumerate(sentence.tokens, 1)]
        rows.append([None] * len(_COLUMNS))
    used = [
        place for place in range(len(_COLUMNS)) if any(row[place] is not None for row in rows[1:])
    ]
    return aligned([row[place] for place in used] for row in rows[:-1])


def write(documents: Iterable[Document], out: TextIO) -> None:
    footnotes: dict[str, None] = {}
    gap = ""
    for document in documents:
        if not document.tokens:
            continue
        is_named = not document.offset and document.id not in ("text", "stdin")
        out.write(gap + (f"{document.id}\n" if is_named else "") + _table(document))
        gap = "\n"
        if any(map(_is_guess, document.tokens)):
            footnotes[f"{_GUESS} marks a guessed lemma"] = None
        footnotes |= dict.fromkeys(map(str, document.evidence))
        if document.provenance:
            footnotes[f"source: {document.provenance.cite()}"] = None
    if footnotes:
        out.write("\n" + "".join(f"{note}\n" for note in footnotes))


TABLE = Format(write=write)
