"""Keeps a corpus in the store once it has been read, since that is the slow part of loading."""

import contextlib
import json
import os
import pkgutil
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import attrs

from aegean.corpus import Corpus, Document, Metadata
from aegean.data import Dataset, fetch, home
from aegean.files import replacing
from aegean.tokens import ReadingStatus, StatusSpan, Token, TokenKind

VERSION = 1


def load_stored(dataset: Dataset, script: str, reader: str) -> Corpus:
    """The corpus of a dataset.

    `reader` is the import path of a function from the dataset's files to its documents, and is
    imported only if the store has no copy made by the same code from the same files.
    """
    files = fetch(dataset)
    path = home() / "derived" / dataset.name / "corpus.json"
    stamp = [VERSION, [file.hash for file in dataset.files], _code_stamp(reader)]
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError):
        stored = json.loads(path.read_bytes())
        if stored["stamp"] == stamp:
            return Corpus(dataset.name, _unpack(stored, script), dataset.provenance)
    documents = tuple(pkgutil.resolve_name(reader)(files))
    with contextlib.suppress(OSError):  # A store that is read-only still serves its files.
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as part:
            part.write_text(json.dumps({"stamp": stamp, **_pack(documents)}), "ascii")
    return Corpus(dataset.name, documents, dataset.provenance)


def _code_stamp(reader: str) -> int:
    """Changes whenever the reader's package or this one does."""
    spec = find_spec(reader.partition(":")[0])
    folders = {Path(__file__).parent, Path((spec and spec.origin) or __file__).parent}
    files = (entry for folder in folders for entry in os.scandir(folder) if entry.is_file())
    return sum(entry.stat().st_mtime_ns for entry in files)


def _pack(documents: Iterable[Document]) -> dict[str, Any]:
    """Most tokens and much metadata repeat, so each is written once and referred to by number."""
    shapes: dict[tuple[Any, ...], int] = {}
    metas: dict[Metadata, int] = {}

    def shape(token: Token) -> int:
        spans = tuple((span.start, span.end, span.status) for span in token.spans)
        key = (token.text, token.kind, token.status, token.form, spans, token.misc)
        return shapes.setdefault(key, len(shapes))

    rows = [
        [
            document.id,
            document.text,
            metas.setdefault(document.meta, len(metas)),
            [(shape(token), token.start, token.ref) for token in document.tokens],
        ]
        for document in documents
    ]
    return {"shapes": list(shapes), "metas": list(map(attrs.astuple, metas)), "documents": rows}


def _unpack(stored: dict[str, Any], script: str) -> tuple[Document, ...]:
    kinds = {kind.value: kind for kind in TokenKind}
    statuses = {status.value: status for status in ReadingStatus}
    metas = [Metadata(*row[:5], tuple(map(tuple, row[5]))) for row in stored["metas"]]  # type: ignore[call-arg]
    shapes = [
        (
            text,
            kinds[kind],
            statuses[status],
            form,
            tuple(StatusSpan(start, end, statuses[own]) for start, end, own in spans),
            tuple(map(tuple, misc)),
        )
        for text, kind, status, form, spans, misc in stored["shapes"]
    ]

    def token(shape: int, start: int, ref: str) -> Token:
        text, kind, status, form, spans, misc = shapes[shape]
        return Token(text, kind, start, start + len(text), ref, status, form, spans, misc=misc)

    return tuple(
        Document(id, tuple([token(*row) for row in rows]), text, script, metas[meta])
        for id, text, meta, rows in stored["documents"]
    )
