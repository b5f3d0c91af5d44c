"""`aegean greek annotate` and `aegean greek eval`."""

import click

from aegean.cli.annotate import annotate_command
from aegean.cli.options import emit, table_options
from aegean.tables import Table

annotate = annotate_command("greek")


@click.command()
@click.option("--treebank", type=click.Choice(["perseus", "proiel"]), default="perseus")
@click.option("--split", type=click.Choice(["dev", "test"]), default="test")
@click.option("--raw", is_flag=True, help="Start from the text, not from the fold's words.")
@table_options
def eval_ud(treebank: str, split: str, raw: bool, to: str | None, output: str | None) -> None:
    """Score the default pipeline on a UD fold: F1 and its 95% interval, in per cent."""
    from aegean.greek.evaluation import ud_scores

    scores = ud_scores(treebank, split, raw)
    intervals = scores.intervals()
    rows = [
        [metric, *(round(100 * value, 2) for value in (f1, *intervals[metric]))]
        for metric, f1 in scores.f1().items()
    ]
    emit(Table(["metric", "f1", "low", "high"], rows), to, output)
