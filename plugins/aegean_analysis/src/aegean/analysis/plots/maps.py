"""The map of find-sites."""

from collections.abc import Sequence
from itertools import product
from math import cos, radians
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.patches import Polygon, Rectangle
from matplotlib.transforms import Bbox

from aegean.analysis import geography
from aegean.analysis.material import Material, Statuses
from aegean.analysis.plots.canvas import CLAY, GREY, NOTHING, SAND, SEA, Plot, plain, titled
from aegean.analysis.plots.coast import LAND
from aegean.errors import InputError

CRETE = Bbox.from_extents(23.4, 34.75, 26.6, 35.78)
# More sites than this cannot be named on Crete in a map of the whole Aegean.
CROWD = 5
STRETCH = 1 / cos(radians(36))

_WIDTH = 10
_SIDES = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)]


class _Spot(NamedTuple):
    name: str
    x: float
    y: float
    area: float


def site_map(corpus: Material, query: str | None = None, *, statuses: Statuses = None) -> Plot:
    """The find-sites, each as large as its count of documents."""
    sites = geography.sites(corpus, query, statuses=statuses)
    placed = [(s, s.longitude, s.latitude) for s in sites if s.longitude and s.latitude]
    if not placed:
        raise InputError(f"{NOTHING}: no document is from a site whose place is known")
    most = placed[0][0].documents
    spots = [
        _Spot(plain(f"{site.site} {site.documents:,}"), x, y, 12 + 420 * site.documents / most)
        for site, x, y in placed
    ]
    panels = _panels(spots)
    heights = [(_WIDTH - 0.7) * frame.height * STRETCH / frame.width for frame, _ in panels]
    title = f"Documents with {query}" if query else "Documents"
    figure, first = titled(corpus, title, 0.8 + sum(heights) + 0.3 * len(panels), _WIDTH)
    grid = figure.add_gridspec(len(panels), height_ratios=heights)
    first.set_subplotspec(grid[0])
    for place, (frame, _) in enumerate(panels):
        _draw(figure.add_subplot(grid[place]) if place else first, frame, spots)
    if len(panels) > 1:
        first.add_patch(Rectangle((CRETE.x0, CRETE.y0), *CRETE.size, fill=False, color=GREY))
    missing = sum(site.documents for site in sites if site.latitude is None)
    note = f" Documents with no known place: {missing:,}." if missing else ""
    figure.axes[-1].set_xlabel(f"Sites from Pleiades; the coasts are a sketch.{note}", size=8)
    figure.draw_without_rendering()
    for axes, (_, named) in zip(figure.axes, panels, strict=True):
        _name(axes, named)
    return figure


def _panels(spots: Sequence[_Spot]) -> list[tuple[Bbox, list[_Spot]]]:
    """Each part of the map, with the sites that are named in it."""
    cretan = [spot for spot in spots if CRETE.contains(spot.x, spot.y)]
    others = [spot for spot in spots if spot not in cretan]
    if not others:
        return [(CRETE, cretan)]
    xs, ys = [spot.x for spot in spots], [spot.y for spot in spots]
    up = max(max(ys) - min(ys), 1.4) * 1.2
    across = max((max(xs) - min(xs)) * 1.2, up * STRETCH * 1.4)
    up = max(up, across / STRETCH / 2.2)
    corner = (min(xs) + max(xs) - across) / 2, (min(ys) + max(ys) - up) / 2
    whole = Bbox.from_bounds(*corner, across, up)
    return [(whole, others), (CRETE, cretan)] if len(cretan) > CROWD else [(whole, list(spots))]


def _draw(axes: Axes, frame: Bbox, spots: Sequence[_Spot]) -> None:
    for outline in LAND:
        axes.add_patch(Polygon(outline, facecolor=SAND, edgecolor="#b9ad93", linewidth=0.6))
    _, xs, ys, areas = zip(*spots, strict=True)
    axes.scatter(xs, ys, areas, color=CLAY, alpha=0.8, edgecolors="white", linewidths=0.6, zorder=3)
    axes.set(xlim=frame.intervalx, ylim=frame.intervaly, aspect=STRETCH, facecolor=SEA)
    axes.xaxis.set_major_formatter("{x:g}° E")
    axes.yaxis.set_major_formatter("{x:g}° N")
    axes.tick_params(labelsize=8, colors=GREY)
    axes.spines[:].set_visible(False)


def _name(axes: Axes, spots: Sequence[_Spot]) -> None:
    """Names each site on its first free side. The last in a crowd go unnamed."""
    radii = [spot.area**0.5 / 2 for spot in spots]
    pixels = axes.figure.dpi / 72
    taken = [
        Bbox(axes.transData.transform([(spot.x, spot.y)] * 2)).padded(radius * pixels)
        for spot, radius in zip(spots, radii, strict=True)
    ]
    for spot, radius in zip(spots, radii, strict=True):
        for reach, (dx, dy) in product((radius + 2, radius + 14, radius + 28), _SIDES):
            place = (spot.x, spot.y), (dx * reach, dy * reach)
            label = axes.annotate(spot.name, *place, textcoords="offset points", size=8)
            label.set(ha=("center", "left", "right")[dx], va=("center", "bottom", "top")[dy])
            label.set_in_layout(False)
            box = label.get_window_extent().padded(1)
            if not box.count_overlaps(taken) and axes.bbox.count_contains(box.corners()) == 4:
                taken.append(box)
                line = {"arrowstyle": "-", "color": GREY, "linewidth": 0.5, "shrinkA": 0}
                axes.annotate("", *place, textcoords="offset points", arrowprops=line, zorder=2)
                break
            label.remove()
