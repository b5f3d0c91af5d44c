"""`aegean latin annotate` and `aegean latin eval`."""

import click

from aegean.cli.annotate import annotate_command
from aegean.cli.options import emit, table_options
from aegean.tables import Table

annotate = annotate_command("latin")

_TREES, _TAGS = ("uas", "las", "clas"), ("words", "upos", "lemma")


@click.command()
@click.argument("tests", nargs=-1, type=click.Choice(["poetry", "prose", "livy", "dev"]))
@click.option("--given/--not-given", default=True, help="Take lemmas and tags from the test set.")
@click.option("--model", metavar="PATH", help="Score the model bundle in this folder.")
@table_options
def evaluate(
    tests: tuple[str, ...], given: bool, model: str | None, to: str | None, output: str | None
) -> None:
    """Score in per cent: trees on EvaLatin 2024, and tags from raw text on EvaLatin 2022's Livy."""
    from aegean.latin import evaluation
    from aegean.onnx import load_model

    backend = load_model(model) if model else None
    rows = []
    for test in tests or ("poetry", "prose", "livy"):
        has_trees = test != "livy"
        shown = _TREES * has_trees + _TAGS * (not (has_trees and given))
        for subtypes in (False, True) if has_trees else (False,):
            scores = evaluation.evaluate(test, given=given, subtypes=subtypes, backend=backend)
            cells = (round(100 * scores[m], 2) if m in shown else None for m in _TREES + _TAGS)
            rows.append([test, ("yes" if subtypes else "no") if has_trees else None, *cells])
    emit(Table(["test", "subtypes", *_TREES, *_TAGS], rows), to, output)
