"""`aegean train morphology`."""

from typing import Any

import click

from aegean.cli.options import emit
from aegean.semitic.alphabets import ALPHABETS
from aegean.tables import TABLE_FORMATS
from aegean.train.commands import prepare_to_train, training_options

_LANGUAGE = click.Choice(list(ALPHABETS))
_PAIR: dict[str, Any] = {"nargs": 2, "metavar": "TEXT ANALYSES"}


@click.command()
@click.argument("text")
@click.argument("analyses")
@click.option("--language", required=True, type=_LANGUAGE, help="That of TEXT.")
@click.option("--second", **_PAIR, help="A second dataset, which the model is then a model of.")
@click.option("--second-language", type=_LANGUAGE, help="Default: the same as --language.")
@click.option("--test", **_PAIR, help="Report on this. Default: on a tenth of the last dataset.")
@click.option("--from-model", metavar="PATH", help="Fine-tune this bundle, or `shipped`.")
@training_options
@click.option("--to", type=click.Choice(TABLE_FORMATS), help="The format of the report.")
def morphology(
    text: str,
    analyses: str,
    language: str,
    second: tuple[str, str] | None,
    second_language: str | None,
    test: tuple[str, str] | None,
    from_model: str | None,
    to: str | None,
    **options: Any,
) -> None:
    """Train a model of Hebrew or Syriac morphology on verses and their ETCBC encoding.

    Both files have a verse a line: book, chapter, verse and text, with tabs between.
    A run that was stopped goes on when the same command is given again.
    """
    if second_language and not second:
        raise click.UsageError("--second-language needs --second")
    prepare_to_train()
    from aegean.semitic.evaluation import score_table
    from aegean.train.own_data import Options
    from aegean.train.semitic.own_model import Pair, train_morphology

    last = second_language or language
    result = train_morphology(
        Pair(text, analyses, language),
        Pair(*second, last) if second else None,
        Pair(*test, last) if test else None,
        from_model,
        Options(**options),
    )
    emit(score_table({"test": result}), to, None)
