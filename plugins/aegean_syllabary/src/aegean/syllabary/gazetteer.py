"""Where the inscriptions were found. The coordinates and ids are from Pleiades."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple


class Site(NamedTuple):
    latitude: float
    longitude: float
    pleiades: str


def sites() -> Mapping[str, Site]:
    """The find-sites, under the names that `Document.meta.site` uses."""
    lines = Path(__file__).with_name("sites.tsv").read_text("utf-8").splitlines()
    rows = (line.split("\t") for line in lines)
    return {name: Site(float(north), float(east), id) for name, north, east, id in rows}
