"""Corpora in pandas and in Jupyter."""

from collections.abc import Iterable
from html import escape
from itertools import islice
from operator import attrgetter
from typing import Any

from aegean.corpus import Corpus, Document
from aegean.errors import MissingCapabilityError
from aegean.formats import leiden
from aegean.formats.header import description
from aegean.tokens import ReadingStatus, Token

MOST_ROWS = 30

_FIELDS = (
    "ref", "text", "form", "kind", "status", "sentence", "index", "lemma", "lemma_known", "upos",
    "xpos", "feats", "head", "relation", "start", "end",
)  # fmt: skip


def to_dataframe(corpus: Corpus) -> Any:
    """A row for each token, with its `misc` and its document's metadata as further columns."""
    try:
        import pandas
    except ImportError as error:
        raise MissingCapabilityError("to_dataframe needs pandas: pip install pandas") from error
    tokens = [token for document in corpus.documents for token in document.tokens]
    columns: dict[str, Any] = {"document": [doc.id for doc in corpus.documents for _ in doc.tokens]}
    for name in _FIELDS:
        values = list(
            map(attrgetter(f"{name}._value_" if name in ("kind", "status") else name), tokens)
        )
        columns[name] = pandas.array(values, "Int64") if name in ("sentence", "head") else values
    metas = [(doc.meta.as_dict(), len(doc.tokens)) for doc in corpus.documents]
    for key in dict.fromkeys(key for meta, _ in metas for key in meta):
        columns.setdefault(key, [value for meta, size in metas for value in [meta.get(key)] * size])
    for key in dict.fromkeys(key for token in tokens for key, _ in token.misc):
        columns.setdefault(key, [token.get(key) for token in tokens])
    frame = pandas.DataFrame(columns)
    frame.attrs["citation"] = corpus.cite()
    evidence = (str(each) for document in corpus.documents for each in document.evidence)
    frame.attrs["evidence"] = list(dict.fromkeys(evidence))
    return frame


def _table(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    def row(tag: str, cells: Iterable[object]) -> str:
        texts = ("" if cell is None else escape(str(cell)) for cell in cells)
        return (
            "<tr>" + "".join(f'<{tag} style="text-align:left">{t}</{tag}>' for t in texts) + "</tr>"
        )

    shown = list(islice(rows, MOST_ROWS + 1))
    body = "".join(row("td", cells) for cells in shown[:MOST_ROWS])
    return (
        f"<table>{row('th', headings)}{body}{row('td', '…') if shown[MOST_ROWS:] else ''}</table>"
    )


def _page(title: str, summary: str, table: str, footnotes: Iterable[object]) -> str:
    notes = "".join(f"<br><small>{escape(str(note))}</small>" for note in footnotes)
    return f"<div><b>{escape(title)}</b> {escape(summary)}{table}{notes.removeprefix('<br>')}</div>"


def _annotation(token: Token) -> tuple[object, ...]:
    status = None if token.status is ReadingStatus.CERTAIN else token.status
    lemma = token.lemma if token.lemma_known or not token.lemma else f"{token.lemma}?"
    return token.ref, token.text, lemma, token.upos, token.feats, token.head, token.relation, status


def document_html(document: Document) -> str:
    """The opening lines, or the opening tokens once a pipeline has annotated them."""
    if document.evidence:
        headings = ["ref", "token", "lemma", "upos", "features", "head", "relation", "status"]
        table = _table(headings, map(_annotation, document.tokens))
    else:
        table = _table(["ref", "text"], leiden.lines(document))
    summary = " · ".join([*description(document), f"{len(document.tokens):,} tokens"])
    cited = [document.provenance.cite()] if document.provenance else []
    return _page(document.id, summary, table, [*document.evidence, *cited])


def corpus_html(corpus: Corpus) -> str:
    rows = (
        (doc.id, len(doc.tokens), " · ".join(description(doc)), doc.text[:60])
        for doc in corpus.documents
    )
    table = _table(["document", "tokens", "about", "opening"], rows)
    notes = [corpus.cite(), *corpus.provenance.notes]
    return _page(corpus.id, f"{len(corpus):,} documents", table, notes)
