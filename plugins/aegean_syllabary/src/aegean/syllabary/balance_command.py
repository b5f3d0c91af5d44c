"""`aegean balance`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from aegean.cli.options import documents, emit, input_options, table_options, texts
from aegean.corpus import Document, join_parts
from aegean.errors import InputError
from aegean.files import STDIN, open_output
from aegean.registry import installed
from aegean.script import get_script
from aegean.sources import is_corpus_id, load
from aegean.syllabary.accounts import tablet_of
from aegean.syllabary.checks import Check, Verdict
from aegean.tables import Table
from aegean.tokens import TokenKind

Batch = tuple[list[Document], set[str] | None]
"""Documents that are read together, and the ids of those to report on if not all."""


def _bookkeepers() -> list[str]:
    names = installed().offers("capabilities")
    return [name.removesuffix(".balance") for name in names if name.endswith(".balance")]


def _as_document(name: str, text: str, script: str | None) -> Document:
    """Without a script named, the text is in the one that knows most of its signs."""

    def read_as(id: str) -> Document:
        return Document(name, tuple(get_script(id).tokenize(text)), text, id)

    def misfit(document: Document) -> tuple[int, int]:
        words = (token for token in document.tokens if token.kind is TokenKind.WORD)
        unknown = sum(bool(token.get("unknown")) for token in document.tokens)
        return unknown, sum(word.form.isupper() != word.text.isupper() for word in words)

    candidates = [script] if script else _bookkeepers()
    if not candidates:
        raise InputError("no script with accounts is installed; install aegean-linearb")
    return min(map(read_as, candidates), key=misfit)


def _from_corpus(id: str, names: Sequence[str]) -> Batch:
    corpus = load(id)
    chosen = {corpus.get(name).id for name in names}
    tablets = set(map(tablet_of, chosen))
    return [doc for doc in corpus if not names or tablet_of(doc.id) in tablets], chosen or None


def _batches(
    inputs: Sequence[str], text: str | None, source_format: str | None, script: str | None
) -> Iterator[Batch]:
    is_corpus = inputs and text is None and is_corpus_id(inputs[0]) and not Path(inputs[0]).exists()
    if is_corpus and not any(Path(name).exists() or is_corpus_id(name) for name in inputs[1:]):
        yield _from_corpus(inputs[0], inputs[1:])
        return
    assumed = script or next(iter(_bookkeepers()), "")
    for names in [[name] for name in inputs] or [[]]:
        name = names[0] if names else STDIN
        if not source_format and (name == STDIN or name.lower().endswith(".txt")):
            whole = "".join(texts(names, text, None, assumed))
            yield [_as_document("text" if name == STDIN else Path(name).stem, whole, script)], None
            continue
        for document in join_parts(documents(names, text, source_format, assumed)):
            is_assumed = document.script == assumed and not document.provenance
            yield (
                [_as_document(document.id, document.text, script) if is_assumed else document],
                None,
            )


def _check(batch: Batch, fractions: str | None) -> list[Check]:
    tablets, chosen = batch
    if not tablets:
        return []
    script = get_script(tablets[0].script)
    settings: dict[str, Any] = {}
    if fractions and "fraction_values" not in script.capabilities():
        raise InputError(f"{script.name} has no fraction signs to choose values for")
    if fractions:
        pairs = (pair.partition("=") for pair in fractions.split(","))
        own = {sign.strip(): value.strip() for sign, _, value in pairs}
        settings["fractions"] = own if "=" in fractions else fractions
    checks: list[Check] = script.balance(tablets, **settings)
    return [check for check in checks if chosen is None or check.document in chosen]


def _table(checks: list[Check], is_json: bool) -> Table:
    def row(check: Check) -> list[object]:
        sums = [check.written(check.total), check.written(*check.entries)]
        exact = [check.stated, check.computed, check.working()] if is_json else []
        return [
            check.document,
            check.ref,
            check.commodity,
            *sums,
            check.verdict,
            check.finding,
            *exact,
        ]

    columns = ["document", "line", "commodity", "stated", "computed", "verdict", "finding"]
    columns += ["stated_value", "computed_value", "working"] if is_json else []
    return Table(columns, map(row, checks), next((c.label for c in checks if c.label), ""))


@click.command()
@input_options
@click.option("--script", help="Of text files. Default: the one that their signs fit.")
@click.option(
    "--fractions", help="Linear A's: agreed (default), corazza, younger, or K=1/16,B=1/3."
)
@click.option("--working", is_flag=True, help="Show every entry of each sum.")
@click.option("--summary", is_flag=True, help="Only count the totals by verdict.")
@table_options
def balance(
    inputs: tuple[str, ...],
    text: str | None,
    source_format: str | None,
    script: str | None,
    fractions: str | None,
    working: bool,
    summary: bool,
    to: str | None,
    output: str | None,
) -> None:
    """Check the totals of Linear A or Linear B accounts.

    Name tablets after a corpus to check only those: aegean balance lineara HT13 HT9b.
    """
    batches = _batches(inputs, text, source_format, script)
    checks = [check for batch in batches for check in _check(batch, fractions)]
    if not checks:
        click.echo("No total was found that sums other entries.", err=True)
    table = _table(checks, to == "json" or (output or "").lower().endswith(".json"))
    if summary:
        counts = [[v, sum(check.verdict is v for check in checks)] for v in Verdict]
        emit(Table(["verdict", "totals"], counts, table.label), to, output)
    elif working and not to:
        with open_output(output) as out:
            out.write("\n".join(f"{check.working()}\n" for check in checks))
    else:
        emit(table, to, output)
