"""`aegean akkadian annotate` and `aegean akkadian eval`."""

import click

from aegean.cli.annotate import annotate_command
from aegean.cli.options import emit, table_options
from aegean.tables import Table

annotate = annotate_command("akkadian")

_TESTS = ("letters", "riao", "riao-transliterated", "babylemmatizer")


@click.command()
@click.argument("tests", nargs=-1, type=click.Choice(_TESTS))
@click.option("--model", metavar="PATH", help="Score the model bundle in this folder.")
@table_options
def evaluate(tests: tuple[str, ...], model: str | None, to: str | None, output: str | None) -> None:
    """Score in per cent, on each test set's own words and sentences."""
    from aegean.akkadian import evaluation
    from aegean.onnx import load_model

    backend = load_model(model) if model else None
    rows = [
        [test, metric, round(100 * score, 2)]
        for test in tests or _TESTS
        for metric, score in evaluation.evaluate(test, backend).items()
    ]
    emit(Table(["test", "metric", "score"], rows), to, output)
