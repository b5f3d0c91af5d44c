"""`aegean stats`, and its reports."""

from itertools import groupby, islice
from typing import Any

import click

from aegean import analysis
from aegean.analysis import units
from aegean.analysis.commands.common import (
    Command,
    Source,
    limit_option,
    show,
    source_options,
    status_option,
    with_annotation,
)
from aegean.analysis.matching import needs_of
from aegean.analysis.material import Statuses
from aegean.cli.options import table_options
from aegean.corpus import Corpus
from aegean.sources import read

unit_option = click.option(
    "--of", "unit", default="words", show_default=True, help=f"One of {', '.join(units.UNITS)}."
)
against_option = click.option(
    "--against", metavar="INPUT", help="The reference. Default: what --where leaves out."
)
_correction_option = click.option(
    "--correction",
    default="fdr",
    show_default=True,
    help="For multiple tests: fdr, holm, bonferroni or none.",
)
_minimum_option = click.option(
    "--minimum", type=click.IntRange(min=1), default=2, show_default=True, help="The least count."
)


class Reports(click.Group):
    """A group that runs its first command when none is named."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args and args[0] not in (*self.commands, *ctx.help_option_names):
            args = [next(iter(self.commands)), *args]
        return super().parse_args(ctx, args)


@click.group(cls=Reports)
def stats() -> None:
    """Count and compare. `aegean stats CORPUS` gives the frequencies of its words."""


def report(command: Command) -> click.Command:
    """Declares a report, whose `shown` are the arguments of `show`."""
    return stats.command()(
        source_options(status_option(limit_option(None)(table_options(command))))
    )


def contrasted(source: Source, against: str | None, unit: str) -> tuple[Corpus, Corpus]:
    """The target and the reference of a comparison."""
    if not against and not source.where:
        raise click.UsageError("name a reference with --against, or a part with --where")
    if not against:
        whole = with_annotation(source.whole(), units.needs(unit))
        return source.chosen(whole), whole
    reference = read(against, source.source_format, source.script)
    target = with_annotation(source.chosen(), units.needs(unit))
    return target, with_annotation(reference, units.needs(unit))


@report
@unit_option
@click.option("--by", metavar="FIELD", help="Count apart by site, scribe, position or another.")
def frequencies(
    source: Source, statuses: Statuses, unit: str, by: str | None, **shown: Any
) -> None:
    """Count words, signs, logograms or lemmas."""
    corpus = with_annotation(source.chosen(), units.needs(unit))
    rows = analysis.frequencies(corpus, unit, by, statuses=statuses)
    if limit := shown.pop("limit"):  # It holds for each group.
        groups = groupby(rows, lambda row: row.group)
        rows[:] = [row for _, group in groups for row in islice(group, limit)]
    show(rows, **shown, without=() if by else ["group"])


@report
@click.option("--by", metavar="FIELD", help="A row for each site, scribe, document or other.")
def summary(source: Source, statuses: Statuses, by: str | None, **shown: Any) -> None:
    """Count documents, words, signs and damage."""
    show(analysis.summary(source.chosen(), by, statuses=statuses), **shown)


@report
def positions(source: Source, statuses: Statuses, **shown: Any) -> None:
    """Count each sign at the start, middle and end of words."""
    show(analysis.positions(source.chosen(), statuses=statuses), **shown)


@report
@click.option("--near", metavar="QUERY", help="Default: all pairs of neighbours.")
@click.option("--window", type=click.IntRange(1, 100), default=3, help="Words on each side.")
@unit_option
@_minimum_option
@_correction_option
def collocations(
    source: Source,
    statuses: Statuses,
    near: str | None,
    window: int,
    unit: str,
    minimum: int,
    correction: str,
    **shown: Any,
) -> None:
    """Find what occurs together more than chance would have it."""
    corpus = with_annotation(source.chosen(), {*units.needs(unit), *needs_of(near or "*")})
    rows = analysis.collocations(
        corpus, near, window, unit=unit, minimum=minimum, correction=correction, statuses=statuses
    )
    show(rows, **shown)


@report
@against_option
@unit_option
@_minimum_option
@_correction_option
def keyness(
    source: Source,
    statuses: Statuses,
    against: str | None,
    unit: str,
    minimum: int,
    correction: str,
    **shown: Any,
) -> None:
    """Find what marks a text, site or scribe from the rest."""
    pair = contrasted(source, against, unit)
    rows = analysis.keyness(*pair, unit, minimum=minimum, correction=correction, statuses=statuses)
    show(rows, **shown)


@report
@_minimum_option
@_correction_option
def affixes(
    source: Source, statuses: Statuses, minimum: int, correction: str, **shown: Any
) -> None:
    """Find signs that are added to attested words (exploratory)."""
    found = analysis.affixes(source.chosen(), minimum, correction=correction, statuses=statuses)
    show(found, **shown)


@report
@_minimum_option
@click.option("--shuffles", type=click.IntRange(1, 10_000), help="Default: 3 to 200, by size.")
def families(
    source: Source, statuses: Statuses, minimum: int, shuffles: int | None, **shown: Any
) -> None:
    """Group words that share a stem (exploratory)."""
    show(analysis.families(source.chosen(), minimum, shuffles=shuffles, statuses=statuses), **shown)


@report
@click.option("--lines", is_flag=True, help="Give the role of each line.")
def structure(source: Source, statuses: Statuses, lines: bool, **shown: Any) -> None:
    """Sort tablets by their layout (exploratory)."""
    analyse = analysis.line_roles if lines else analysis.structure
    show(analyse(source.chosen(), statuses=statuses), **shown)


@report
@click.option("--query", help="Count only the documents that match.")
def sites(source: Source, statuses: Statuses, query: str | None, **shown: Any) -> None:
    """List the find-sites, with their coordinates."""
    show(analysis.sites(source.chosen(), query, statuses=statuses), **shown)
