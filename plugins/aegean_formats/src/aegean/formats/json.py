"""Our own JSON, which keeps everything that a document holds."""

import json
from collections.abc import Iterable, Iterator
from enum import Enum
from functools import cache
from typing import Any, TextIO

import attrs
import cattrs
from cattrs.gen import make_dict_unstructure_fn, override

from aegean.corpus import Document
from aegean.files import open_text
from aegean.formats.documents import check_size, fault
from aegean.sources import Format
from aegean.tokens import Token

NAME = "aegean"
VERSION = 1

_ALWAYS_WRITTEN = ("kind", "start", "end", "ref", "status", "form", "lemma_known")

_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def _exactly(value: object, kind: type) -> object:
    if issubclass(kind, Enum):
        return kind(value)
    if type(value) is not kind:
        raise TypeError(f"{value!r} is not {kind.__name__}")
    return value


@cache
def _converter(detailed: bool = False) -> cattrs.Converter:
    converter = cattrs.Converter(omit_if_default=True, detailed_validation=detailed)
    for kind in (str, int, bool):
        converter.register_structure_hook(kind, _exactly)
    always = dict.fromkeys(_ALWAYS_WRITTEN, override(omit_if_default=False))
    options: dict[str, Any] = {"_cattrs_omit_if_default": True, **always}
    converter.register_unstructure_hook(
        Token, make_dict_unstructure_fn(Token, converter, **options)
    )
    return converter


def _parsed(path: str) -> Any:
    check_size(path)
    with open_text(path) as stream:
        text = stream.read()
    try:
        return json.loads(text) if text.strip() else None
    except json.JSONDecodeError as error:
        raise fault(path, error.lineno, f"malformed JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise fault(path, None, "it is nested too deeply, or a number is too long") from None


def _document(path: str, number: int, fields: Any) -> Document:
    try:
        return _converter().structure(fields, Document)
    except (TypeError, ValueError, KeyError, AttributeError, cattrs.BaseValidationError):
        pass
    try:  # Slower, but it says where the fault is.
        return _converter(detailed=True).structure(fields, Document)
    except Exception as error:
        problem = cattrs.transform_error(error, f"documents[{number}]")[0]
        raise fault(path, None, problem) from None


def read(path: str, script: str) -> Iterator[Document]:
    if (content := _parsed(path)) is None:
        return
    if not isinstance(content, dict) or content.get("format") != NAME:
        raise fault(path, None, f'it is not JSON that Aegean wrote: it lacks "format": "{NAME}"')
    version, documents = content.get("version"), content.get("documents")
    if isinstance(version, int) and version > VERSION:
        problem = f"it has the newer format version {version}, and this Aegean reads {VERSION}"
        raise fault(path, None, f"{problem}; upgrade Aegean")
    if version != VERSION or not isinstance(documents, list):
        raise fault(path, None, 'it lacks a valid "version" or its list of "documents"')
    for number, fields in enumerate(documents):
        documents[number] = None  # So that the file is not held twice.
        yield _document(path, number, fields)


def _closing(parts: list[Document]) -> str:
    """The fields that are known only once all of a document's parts have passed."""
    notes = _converter().unstructure([note for part in parts for note in part.notes])
    text = "".join(part.text for part in parts)
    return f'\n ],\n "text": {_encode(text)},\n "notes": {_encode(notes)}}}'


def write(documents: Iterable[Document], out: TextIO) -> None:
    """A token a line. A document that comes in parts is written as one."""
    unstructure = _converter().get_unstructure_hook(Token)
    out.write(f'{{"format": "{NAME}", "version": {VERSION}, "documents": [')
    parts: list[Document] = []
    separator = ""
    for document in documents:
        if not (parts and document.offset):
            header = _converter().unstructure(attrs.evolve(document, tokens=(), text="", notes=()))
            del header["tokens"]
            out.write(f"{_closing(parts)}," if parts else "")
            out.write(f'\n{_encode(header)[:-1]},\n "tokens": [')
            parts, separator = [], "\n  "
        if document.tokens:
            out.write(separator + ",\n  ".join(map(_encode, map(unstructure, document.tokens))))
            separator = ",\n  "
        parts.append(attrs.evolve(document, tokens=()))
    out.write(f"{_closing(parts)}\n]}}\n" if parts else "]}\n")


JSON = Format(read, write)
