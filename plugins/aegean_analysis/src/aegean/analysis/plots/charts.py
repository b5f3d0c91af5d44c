"""Figures of a corpus. Each function returns a matplotlib figure, which Jupyter displays."""

import io
from collections.abc import Sequence
from math import cos, radians

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.patches import Polygon
from matplotlib.ticker import MaxNLocator, PercentFormatter, ScalarFormatter
from matplotlib.transforms import Bbox

from aegean.analysis import association, counts, geography, units
from aegean.analysis.coast import LAND
from aegean.analysis.matching import locate
from aegean.analysis.material import Material, Statuses, documents_of
from aegean.corpus import Corpus, Document
from aegean.errors import InputError

BLUE, CLAY, SAND, SEA, GREY = "#2b6a8f", "#c1572f", "#efe7d6", "#dcebf2", "#666666"
_POSITION_COLOURS = (BLUE, "#c9d3d8", CLAY, "#e3b23c")
_NOTHING = "there is nothing to plot"


class Plot(Figure):
    """A figure that needs neither pyplot nor a screen."""

    def _repr_png_(self) -> bytes:
        self.savefig(image := io.BytesIO(), format="png")
        return image.getvalue()


def _plain(text: str) -> str:
    """Text in which matplotlib will see no formula."""
    return text.replace("$", r"\$")


def _axes(corpus: Material, title: str, height: float, width: float = 8) -> tuple[Plot, Axes]:
    figure = Plot((width, height), dpi=110, layout="constrained")
    FigureCanvasAgg(figure)
    axes = figure.add_subplot()
    name = corpus.id if isinstance(corpus, Corpus | Document) else ""
    axes.set_title(_plain(f"{title} in {name}" if name else title), loc="left", weight="bold")
    axes.spines[["top", "right"]].set_visible(False)
    if isinstance(corpus, Corpus):
        source = "; ".join([corpus.provenance.source, *corpus.provenance.subset])
        figure.supxlabel(_plain(f"Source: {source[:140]}"), size=7, color=GREY, x=0.99, ha="right")
    return figure, axes


def _bar_axes(corpus: Material, title: str, names: Sequence[str]) -> tuple[Plot, Axes]:
    if not names:
        raise InputError(_NOTHING)
    figure, axes = _axes(corpus, title, 1.6 + 0.24 * len(names))
    axes.set_yticks(range(len(names)), map(_plain, names))
    axes.set_ylim(len(names) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
    return figure, axes


def _plural(unit: str) -> str:
    return f"{units.unit_named(unit)}s".replace("poss", "parts of speech")


def frequencies(
    corpus: Material, unit: str = "word", limit: int = 25, *, statuses: Statuses = None
) -> Plot:
    rows = counts.frequencies(corpus, unit, statuses=statuses)[:limit]
    figure, axes = _bar_axes(corpus, f"The commonest {_plural(unit)}", [row.item for row in rows])
    bars = axes.barh(range(len(rows)), [row.tokens for row in rows], color=BLUE)
    axes.bar_label(bars, fmt="{:,.0f}", padding=3, size=8, color=GREY)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set_xlabel("tokens")
    return figure


def zipf(corpus: Material, unit: str = "word", *, statuses: Statuses = None) -> Plot:
    rows = counts.frequencies(corpus, unit, statuses=statuses)
    if not rows:
        raise InputError(_NOTHING)
    figure, axes = _axes(corpus, f"Rank and frequency of {_plural(unit)}", 5)
    axes.loglog(range(1, len(rows) + 1), [row.tokens for row in rows], ".", color=BLUE)
    for rank in (10**power for power in range(len(str(len(rows))))):
        item, tokens = rows[rank - 1][1:3]
        axes.annotate(_plain(item), (rank, tokens), (5, 5), textcoords="offset points", color=CLAY)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(ScalarFormatter())
    axes.set(xlabel="rank", ylabel="tokens")
    return figure


def positions(corpus: Material, limit: int = 25, *, statuses: Statuses = None) -> Plot:
    rows = [row for row in counts.positions(corpus, statuses=statuses) if sum(row[2:])][:limit]
    rows.sort(key=lambda row: (row.final - row.initial) / sum(row[2:]))
    names = [f"{row.sign} ({sum(row[2:]):,})" for row in rows]
    figure, axes = _bar_axes(corpus, "Where the commonest signs stand", names)
    for place, (name, colour) in enumerate(zip(units.POSITIONS, _POSITION_COLOURS, strict=True), 2):
        shares = [getattr(row, name) / sum(row[2:]) for row in rows]
        lefts = [sum(row[2:][: place - 2]) / sum(row[2:]) for row in rows]
        if any(shares):
            axes.barh(range(len(rows)), shares, left=lefts, color=colour, label=name)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.set(xlim=(0, 1), xlabel="share of the sign's tokens, less those beside a break")
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    return figure


def keyness(
    target: Material,
    reference: Material,
    unit: str = "word",
    limit: int = 24,
    *,
    statuses: Statuses = None,
) -> Plot:
    """The items that a text most favours and avoids. A pale bar may be chance."""
    ranked = association.keyness(target, reference, unit, statuses=statuses)
    rows = sorted(ranked, key=lambda row: -abs(row.log_likelihood))[:limit]
    rows.sort(key=lambda row: -row.log_likelihood)
    figure, axes = _bar_axes(target, f"Key {_plural(unit)}", [row.item for row in rows])
    colours = [(BLUE if r.log_likelihood > 0 else CLAY, 1 if r.q < 0.05 else 0.3) for r in rows]
    bars = axes.barh(range(len(rows)), [row.log_likelihood for row in rows], color=colours)
    axes.bar_label(
        bars, [f"{r.target} : {r.reference}" for r in rows], padding=3, size=8, color=GREY
    )
    axes.axvline(0, color=GREY, linewidth=0.8)
    axes.margins(x=0.15)
    axes.set_xlabel("log-likelihood, with the counts here and in the reference; pale if q ≥ 0.05")
    return figure


def dispersion(corpus: Material, queries: Sequence[str], *, statuses: Statuses = None) -> Plot:
    """A stroke for each match of each query, along the length of the corpus."""
    documents, strokes = documents_of(corpus), []
    for query in queries:
        stack, spans = locate(documents, query, statuses)
        documents = stack.documents  # With any annotation that the query needed.
        strokes.append([stack.places[start] for start in spans])
    names = [f"{query} ({len(found):,})" for query, found in zip(queries, strokes, strict=True)]
    figure, axes = _bar_axes(corpus, "Dispersion", names)
    figure.set_figheight(1.6 + 0.45 * len(names))
    for place, found in enumerate(strokes):
        axes.vlines(found, place - 0.35, place + 0.35, color=BLUE, linewidth=0.7)
    axes.set(xlim=(0, max(stack.places, default=0) + 1), xlabel="words from the start")
    return figure


def site_map(corpus: Material, query: str | None = None, *, statuses: Statuses = None) -> Plot:
    """The find-sites, each as large as its count of documents."""
    every = geography.sites(corpus, query, statuses=statuses)
    placed = [(s, s.longitude, s.latitude) for s in every if s.longitude and s.latitude]
    if not placed:
        raise InputError(f"{_NOTHING}: no document is from a site whose place is known")
    sites, xs, ys = zip(*placed, strict=True)
    stretch = 1 / cos(radians(sum(ys) / len(ys)))
    across = max(max(xs) - min(xs), (max(ys) - min(ys)) * stretch, 2.5) * 1.2
    up = max((max(ys) - min(ys)) * 1.2, across / stretch / 2.2)
    x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    title = f"Documents with {query}" if query else "Documents"
    figure, axes = _axes(corpus, title, 1.1 + 9.3 * up * stretch / across, width=10)
    for outline in LAND:
        axes.add_patch(Polygon(outline, facecolor=SAND, edgecolor="#b9ad93", linewidth=0.6))
    areas = [12 + 420 * (site.documents / sites[0].documents) for site in sites]
    axes.scatter(xs, ys, areas, color=CLAY, alpha=0.8, edgecolors="white", linewidths=0.6, zorder=3)
    axes.set(xlim=(x - across / 2, x + across / 2), ylim=(y - up / 2, y + up / 2))
    axes.set(aspect=stretch, facecolor=SEA)
    axes.xaxis.set_major_formatter("{x:g}° E")
    axes.yaxis.set_major_formatter("{x:g}° N")
    axes.tick_params(labelsize=8, colors=GREY)
    missing = sum(site.documents for site in every if site not in sites)
    note = f" {missing:,} documents have no known place." if missing else ""
    axes.set_xlabel(f"Sites from Pleiades. The coasts are a sketch.{note}", size=8, color=GREY)
    names = [_plain(f"{site.site} {site.documents:,}") for site in sites]
    _label(figure, axes, list(zip(names, xs, ys, areas, strict=True)))
    return figure


def _label(figure: Plot, axes: Axes, points: Sequence[tuple[str, float, float, float]]) -> None:
    """Names each point on its first free side. The last in a crowd go unnamed."""
    figure.draw_without_rendering()
    centres = axes.transData.transform([point[1:3] for point in points])
    taken = [Bbox.from_bounds(x - 2, y - 2, 4, 4) for x, y in centres]
    frame = axes.get_window_extent()
    sides = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)]
    for name, x, y, area in points:
        near = area**0.5 / 2 + 2
        for reach, (dx, dy) in ((r, side) for r in (near, near + 14, near + 28) for side in sides):
            label = axes.annotate(
                name, (x, y), (dx * reach, dy * reach), textcoords="offset points", size=8,
                ha=("center", "left", "right")[dx], va=("center", "bottom", "top")[dy],
                in_layout=False,
            )  # fmt: skip
            box = label.get_window_extent().padded(1)
            if not box.count_overlaps(taken) and frame.count_contains(box.corners()) == 4:
                taken.append(box)
                line = {"arrowstyle": "-", "color": GREY, "linewidth": 0.5, "shrinkA": 0}
                axes.annotate(
                    "", (x, y), label.xyann, textcoords="offset points", arrowprops=line, zorder=2
                )
                break
            label.remove()
