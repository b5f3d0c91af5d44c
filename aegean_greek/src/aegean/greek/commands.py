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

    emit(Table(["metric", "f1", "low", "high"], ud_scores(treebank, split, raw).rows()), to, output)


@click.command()
@table_options
def eval_nt(to: str | None, output: str | None) -> None:
    """Score the default pipeline's lemmas and word classes on Nestle's New Testament."""
    from aegean.greek.corpora import load_nt
    from aegean.greek.evaluation import reconciled_scores

    rows = reconciled_scores(load_nt()).rows(["upos", "lemma"])
    emit(Table(["metric", "f1", "low", "high"], rows), to, output)
