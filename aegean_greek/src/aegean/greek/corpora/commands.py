"""`aegean greek catalog`."""

import click

from aegean.cli.options import emit, table_options
from aegean.greek.corpora import search
from aegean.tables import Table


@click.command()
@click.argument("words", nargs=-1)
@click.option("--author", help="Look among the authors only.")
@click.option("--title", help="Look among the titles only.")
@table_options
def catalog(
    words: tuple[str, ...],
    author: str | None,
    title: str | None,
    to: str | None,
    output: str | None,
) -> None:
    """Find a work, offline. Any command takes its id or its edition in place of a file."""
    found = search.catalog(" ".join(words), author=author, title=title)
    if not found:
        click.echo("No edition matches.", err=True)
    rows = ((each.id, each.author, each.title, each.edition) for each in found)
    emit(Table(["id", "author", "title", "edition"], rows), to, output)
