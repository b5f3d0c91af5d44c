"""Dodson's lexicon of the New Testament, which carries Strong's numbers."""

from collections.abc import Iterator

from aegean import data
from aegean.greek.lexica.dictionary import Dictionary
from aegean.greek.lexica.entries import Entry, Sense
from aegean.greek.lexica.readers.common import PINS, tidy

DATASET = data.pinned(
    PINS, "dodson", "Dodson", "CC0", "Jeffrey Dodson, Greek lexicon of the New Testament"
)


def parse(source: bytes) -> Iterator[Entry]:
    from lxml import etree

    for entry in etree.fromstring(source).iterfind("{*}entry"):
        headword, _, number = entry.get("n", "").partition("|")
        lead, brief, full = (
            tidy(entry.findtext(path) or "")
            for path in ("{*}orth", "{*}def[@role='brief']", "{*}def[@role='full']")
        )
        yield Entry(tidy(headword), brief, lead, (Sense("", 1, full),), strongs=int(number))


def _read() -> Iterator[Entry]:
    return parse(data.fetch(DATASET)["dodson.xml"].read_bytes())


DICTIONARY = Dictionary("dodson", DATASET.provenance, _read)
