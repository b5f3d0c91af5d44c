"""`aegean plot`."""

import io
import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from aegean import analysis
from aegean.analysis import units
from aegean.analysis.commands.common import (
    Source,
    limit_option,
    source_options,
    status_option,
    with_annotation,
)
from aegean.analysis.commands.stats import against_option, contrasted, unit_option
from aegean.analysis.matching import needs_of
from aegean.analysis.material import Statuses
from aegean.cli.options import on_terminal, output_option
from aegean.errors import unknown
from aegean.files import open_output

if TYPE_CHECKING:
    from matplotlib.figure import Figure

KINDS = ("frequencies", "zipf", "positions", "keyness", "dispersion", "map")
FORMATS = ("png", "svg", "pdf", "geojson", "json")


@click.command()
@source_options
@click.option("--kind", type=click.Choice(KINDS), help="Default: frequencies; for GeoJSON, map.")
@click.option("--query", "queries", multiple=True, help="What a dispersion or a map shows.")
@unit_option
@against_option
@status_option
@limit_option(25)
@click.option("--to", type=click.Choice(FORMATS), help="Default: by the name of -o, else SVG.")
@output_option
def plot(
    source: Source,
    kind: str | None,
    queries: tuple[str, ...],
    unit: str,
    against: str | None,
    statuses: Statuses,
    limit: int,
    to: str | None,
    output: str | None,
) -> None:
    """Draw a chart or a map, as in: aegean plot lineara --kind map -o sites.png."""
    if len(source.inputs) > 1 and source.inputs[0] in KINDS and not kind:
        kind, source = source.inputs[0], source._replace(inputs=source.inputs[1:])
    to = to or Path(output or "").suffix[1:].lower() or "svg"
    if to not in FORMATS:
        raise unknown("format", to, FORMATS)
    if to.endswith("json"):
        if kind not in (None, "map"):
            raise click.UsageError("only the map is written as GeoJSON; aegean stats has the rest")
        sites = analysis.geojson(source.chosen(), _any_of(queries), statuses=statuses)
        with open_output(output) as out:
            out.write(json.dumps(sites, ensure_ascii=False, indent=1) + "\n")
        return
    if on_terminal(output):
        raise click.UsageError("name the picture's file, as in -o plot.png")
    kind = kind or ("dispersion" if queries else "keyness" if against else "frequencies")
    if kind == "keyness":
        pair = contrasted(source, against, unit)
        figure: Figure = analysis.plots.keyness(*pair, unit, limit, statuses=statuses)
    else:
        figure = _figure(kind, source, queries, unit, limit, statuses)
    figure.savefig(picture := io.BytesIO(), format=to, dpi=160)
    with open_output(output) as out:
        out.buffer.write(picture.getvalue())


def _any_of(queries: tuple[str, ...]) -> str | None:
    return " OR ".join(queries) or None


def _figure(
    kind: str, source: Source, queries: tuple[str, ...], unit: str, limit: int, statuses: Statuses
) -> "Figure":
    if kind == "dispersion" and not queries:
        raise click.UsageError("name what to trace with --query")
    plots = analysis.plots
    corpus = with_annotation(source.chosen(), set(units.needs(unit)).union(*map(needs_of, queries)))
    return {
        "frequencies": lambda: plots.frequencies(corpus, unit, limit, statuses=statuses),
        "zipf": lambda: plots.zipf(corpus, unit, statuses=statuses),
        "positions": lambda: plots.positions(corpus, limit, statuses=statuses),
        "dispersion": lambda: plots.dispersion(corpus, queries, statuses=statuses),
        "map": lambda: plots.site_map(corpus, _any_of(queries), statuses=statuses),
    }[kind]()
