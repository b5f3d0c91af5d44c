"""Keeps a corpus in the store once it has been read, since that is the slow part of loading."""

import contextlib
import json
import os
import pkgutil
from functools import lru_cache
from importlib.util import find_spec
from itertools import islice
from operator import attrgetter
from pathlib import Path
from typing import Any

import attrs

from aegean.corpus import Corpus, Document, Metadata
from aegean.data import Dataset, fetch, home
from aegean.files import replacing
from aegean.tokens import ReadingStatus, StatusSpan, Token, TokenKind, make_token

VERSION = 1
_OWN_FIELDS = ("start", "end", "ref")


def load_stored(dataset: Dataset, script: str, reader: str) -> Corpus:
    """The corpus of a dataset.

    `reader` is the import path of a function from the dataset's files to its documents, and is
    imported only if the store has no copy made by the same code from the same files.
    """
    fetch(dataset)
    return _load(home() / "indexes" / dataset.name / "corpus.json", dataset, script, reader)


@lru_cache(maxsize=8)  # A corpus cannot be changed, so one copy serves every caller.
def _load(path: Path, dataset: Dataset, script: str, reader: str) -> Corpus:
    stamp = [VERSION, [file.hash for file in dataset.files], _code_stamp(reader)]
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError):
        stored = json.loads(path.read_bytes())
        if stored["stamp"] == stamp:
            return Corpus(dataset.name, _unpack(stored, script), dataset.provenance)
    documents = tuple(pkgutil.resolve_name(reader)(fetch(dataset)))
    with contextlib.suppress(OSError):  # A store that is read-only still serves its files.
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as part:
            packed = {"stamp": stamp, **_pack(documents)}
            part.write_text(json.dumps(packed, ensure_ascii=False, separators=(",", ":")), "utf-8")
    return Corpus(dataset.name, documents, dataset.provenance)


def _code_stamp(reader: str) -> int:
    """Changes whenever the reader's package or this one does."""
    spec = find_spec(reader.partition(":")[0])
    folders = {Path(__file__).parent, Path((spec and spec.origin) or __file__).parent}
    files = (entry for folder in folders for entry in os.scandir(folder) if entry.is_file())
    return sum(entry.stat().st_mtime_ns for entry in files)


def _pack(documents: tuple[Document, ...]) -> dict[str, Any]:
    """Most tokens and much metadata repeat, so each is written once and referred to by number."""
    shapes: dict[tuple[Any, ...], int] = {}
    metas: dict[Metadata, int] = {}

    def shape(token: Token) -> int:
        spans = tuple((span.start, span.end, span.status) for span in token.spans)
        key = (token.text, token.kind, token.status, token.form, spans, token.misc)
        return shapes.setdefault(key, len(shapes))

    tokens = [token for document in documents for token in document.tokens]
    return {
        "documents": [
            (doc.id, len(doc.tokens), doc.text, metas.setdefault(doc.meta, len(metas)))
            for doc in documents
        ],
        "tokens": [[*map(shape, tokens)], *([*map(attrgetter(f), tokens)] for f in _OWN_FIELDS)],
        "shapes": list(shapes),
        "metas": list(map(attrs.astuple, metas)),
    }


def _unpack(stored: dict[str, Any], script: str) -> tuple[Document, ...]:
    kinds = {kind.value: kind for kind in TokenKind}
    statuses = {status.value: status for status in ReadingStatus}
    metas = [
        Metadata(title, scribe, period, site, support, tuple(map(tuple, extra)))
        for title, scribe, period, site, support, extra in stored["metas"]
    ]
    shapes = [
        (
            text,
            kinds[kind],
            statuses[status],
            form,
            tuple([StatusSpan(a, b, statuses[own]) for a, b, own in spans]) if spans else (),
            tuple(map(tuple, misc)) if misc else (),
        )
        for text, kind, status, form, spans, misc in stored["shapes"]
    ]
    numbers, *places = stored["tokens"]
    tokens = (
        make_token(text, kind, start, end, ref, status, form, spans, misc=misc)
        for (text, kind, status, form, spans, misc), start, end, ref in zip(
            map(shapes.__getitem__, numbers), *places, strict=True
        )
    )
    return tuple(
        Document(id, tuple(islice(tokens, count)), text, script, metas[meta])
        for id, count, text, meta in stored["documents"]
    )
