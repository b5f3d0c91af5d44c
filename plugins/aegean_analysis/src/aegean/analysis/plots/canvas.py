"""What all the figures share."""

import io
from textwrap import shorten

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from aegean.analysis.material import Material
from aegean.corpus import Corpus, Document

BLUE, CLAY, SAND, SEA, GREY = "#2b6a8f", "#c1572f", "#efe7d6", "#dcebf2", "#666666"
NOTHING = "there is nothing to plot"


class Plot(Figure):
    """A figure that needs neither pyplot nor a screen."""

    def _repr_png_(self) -> bytes:
        self.savefig(image := io.BytesIO(), format="png")
        return image.getvalue()


def plain(text: str) -> str:
    """Text in which matplotlib will see no formula."""
    return text.replace("$", r"\$")


def titled(corpus: Material, title: str, height: float, width: float = 8) -> tuple[Plot, Axes]:
    """A figure that names its corpus, and the source and part of it."""
    figure = Plot((width, height), dpi=110, layout="constrained")
    FigureCanvasAgg(figure)
    if isinstance(corpus, Corpus | Document):
        title += f" in {corpus.id}"
    if isinstance(corpus, Corpus):
        title = ", ".join([title, *(part.split(" (")[0] for part in corpus.provenance.subset)])
        source = shorten(f"Source: {corpus.provenance.source}", 140)
        figure.supxlabel(plain(source), size=7, color=GREY, x=0.99, ha="right")
    axes = figure.add_subplot()
    axes.set_title(plain(shorten(title, 70)), loc="left", weight="bold")
    axes.spines[["top", "right"]].set_visible(False)
    return figure, axes
