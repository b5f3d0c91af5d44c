"""`python -m aegean.train.greek.verse learn|score`"""

from pathlib import Path

import click

from aegean.cli.options import emit
from aegean.train.greek.verse.compounds import write_compounds
from aegean.train.greek.verse.hypotactic import read_verses
from aegean.train.greek.verse.lengths import write_lengths
from aegean.train.greek.verse.scores import is_refused, prose_snippets, verse_scores

mirror_option = click.option(
    "--mirror", envvar="AEGEAN_MIRROR", required=True, type=click.Path(exists=True, path_type=Path)
)


@click.group()
def main() -> None:
    """The data behind scansion and syllabification."""


@main.command()
@mirror_option
def learn(mirror: Path) -> None:
    """Rebuild the vowel lengths and the table of compounds that the package ships."""
    write_lengths(mirror, read_verses(mirror, "train"))
    write_compounds(mirror)


@main.command()
@mirror_option
@click.option("--split", type=click.Choice(["dev", "test"]), default="test")
def score(mirror: Path, split: str) -> None:
    """Score the scansion on works from which nothing was learned."""
    emit(verse_scores(read_verses(mirror, split)), "table", None)
    refused = list(map(is_refused, prose_snippets(mirror, split)))
    click.echo(f"\nprose refused as hexameter: {sum(refused) / len(refused):.2%} of {len(refused)}")


if __name__ == "__main__":
    main()
