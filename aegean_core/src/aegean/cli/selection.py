"""Choosing documents on the command line: by name after their source, and with `--where`."""

from collections.abc import Iterator, Sequence

import click

from aegean.cli.options import is_source
from aegean.corpus import Corpus, Document
from aegean.errors import InputError, unknown
from aegean.sources import format_for_name

_LONGEST_NAME = 4
"""In arguments, as `KN Fp 1` is three."""

where_option = click.option(
    "--where", multiple=True, metavar="FIELD=VALUE", help="Only such documents: site=Knossos."
)


def by_source(inputs: Sequence[str]) -> list[tuple[str, list[str]]]:
    """Each source, with the names that follow it."""
    groups: list[tuple[str, list[str]]] = []
    for name in inputs:
        if not groups or is_source(name) or format_for_name(name):
            groups.append((name, []))
        else:
            groups[-1][1].append(name)
    return groups


def filtered(corpus: Corpus, terms: Sequence[str]) -> Corpus:
    """What `--where` leaves, which is never nothing."""
    for term in terms:
        field, is_pair, value = (part.strip() for part in term.partition("="))
        if not is_pair:
            raise InputError(f"--where takes FIELD=VALUE, as in site=Knossos, not {term!r}")
        field = field.lower()
        if field in ("id", "document"):
            corpus = named(corpus, [value])
        elif (kept := corpus.filter(None, **{field: value})).documents:
            corpus = kept
        else:
            values = {document.meta.as_dict().get(field, "") for document in corpus.documents}
            raise unknown(field, value, values - {""})
    return corpus


def named(corpus: Corpus, names: Sequence[str]) -> Corpus:
    """The documents with these names or patterns. A name with spaces needs no quotes."""
    groups = list(_resolved(corpus, list(names)))
    found = {id(document): document for _, documents in groups for document in documents}
    cited = (name if "*" in name else ", ".join(d.id for d in docs) for name, docs in groups)
    return corpus.subset(found.values(), ", ".join(dict.fromkeys(cited)))


def _resolved(corpus: Corpus, names: list[str]) -> Iterator[tuple[str, list[Document]]]:
    while names:
        for size in range(min(len(names), _LONGEST_NAME), 0, -1):
            name = " ".join(names[:size])
            if found := corpus.find(name):
                yield name, found
                del names[:size]
                break
        else:
            is_whole = any(map(str.isdigit, names[0]))
            name = names[0] if is_whole else " ".join(names[:_LONGEST_NAME])
            raise unknown(f"document of {corpus.id}:", name, {d.id for d in corpus.documents})
