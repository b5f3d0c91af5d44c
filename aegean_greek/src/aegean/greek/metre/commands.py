"""`aegean greek scan`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from aegean.cli.options import emit, input_options, on_terminal, output_option, texts
from aegean.files import open_output
from aegean.greek.metre.metres import METRES, STANZAS
from aegean.greek.metre.poems import PoemScansion, ScannedLine, scan_poem
from aegean.tables import TABLE_FORMATS, Table

COLUMNS = ("number", "line", "meter", "pattern", "caesura", "licences", "rivals", "error")


@click.command(epilog=f"Metres: {', '.join([*METRES, *STANZAS])}.")
@input_options
@click.option("--meter", "--metre", help="Default: the one that fits best, file by file.")
@click.option(
    "--to",
    type=click.Choice(["text", *TABLE_FORMATS]),
    help="Default: by the name of -o, else marks over syllables on a terminal and TSV into a pipe.",
)
@output_option
def scan(
    inputs: tuple[str, ...],
    text: str | None,
    source_format: str | None,
    meter: str | None,
    to: str | None,
    output: str | None,
) -> None:
    """Scan each line of a poem, and sum up its patterns."""
    names = [[name] for name in inputs] or [[]]
    poems = [scan_poem("".join(texts(name, text, source_format, "greek")), meter) for name in names]
    lines = [line for poem in poems for line in poem]
    ending = Path(output or "").suffix[1:].lower()
    by_name = ending if ending in TABLE_FORMATS else "text" if ending else None
    to = to or by_name or ("text" if on_terminal(output) else "tsv")
    if to in ("text", "json"):
        with open_output(output) as out:
            if to == "json":
                records = (json.dumps(_record(line), ensure_ascii=False) for line in lines)
                out.write("[" + ",\n ".join(records) + "]\n")
            else:
                out.writelines(f"{block}\n" for poem in poems for block in _blocks(poem))
    else:
        emit(Table(COLUMNS, map(_row, lines)), to, output)
    if to != "text":
        for poem in filter(None, poems):
            click.echo(poem.summary(), err=True)


def _record(line: ScannedLine) -> dict[str, Any]:
    found = line.scansion.as_dict() if line.scansion else {"line": line.text, "pattern": None}
    return {"number": line.number, **found, "error": line.error and str(line.error)}


def _row(line: ScannedLine) -> tuple[object, ...]:
    found = line.scansion
    if not found:
        return line.number, line.text, *[None] * 5, line.error
    licences, rivals = ", ".join(map(str, found.licences)), " ".join(map(str, found.rivals))
    return line.number, line.text, found.meter, found.pattern, found.caesura, licences, rivals, None


def _blocks(poem: PoemScansion) -> Iterator[str]:
    for line in poem:
        if found := line.scansion:
            marks, syllables = found.aligned().split("\n")
            notes = [found.meter] * (found.meter != poem.meter) + list(map(str, found.licences))
            notes += [f"or {rival}" for rival in found.rivals]
            yield f"{'':7}{marks}\n{line.number:5}  {syllables}   {', '.join(notes)}".rstrip()
        else:
            yield f"\n{line.number:5}  {line.text}\n{'':7}! {line.error}"
    if poem:
        yield f"\n{poem.summary()}"
