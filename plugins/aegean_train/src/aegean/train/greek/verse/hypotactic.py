"""David Chamberlain's scanned verse (hypotactic.com), and which works are held out."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lxml import etree, html

from aegean.train.greek.treebanks import find

FILES = "Urdatorn/hypotactic/*/hypotactic_htmls_greek/*.html"

TEST = ("iliad", "theogony", "theognis", "prometheus")
DEV = ("worksanddays", "HHermes", "callimachusHymns", "theoc", "seven", "semonides")

METRES = {"ia6": "trimeter", "ia6g": "trimeter", "an4": "anapaests", "an4cat": "paroemiac"}


class Verse(NamedTuple):
    work: str
    meter: str
    text: str
    weights: str
    """`-` or `u` for each syllable."""


def split_of(work: str) -> str:
    return "test" if work in TEST else "dev" if work in DEV else "train"


def read_verses(mirror: Path, *splits: str) -> Iterator[Verse]:
    for path in find(mirror, FILES):
        work = path.stem.rstrip("0123456789")
        if split_of(work) in splits:
            page = html.fromstring(path.read_text("utf-8"))
            verses = (_verse(work, line) for line in page.iter("div") if _has(line, "line"))
            yield from (verse for verse in verses if verse.weights)


def _has(element: etree._Element, name: str) -> bool:
    return name in element.get("class", "").split()


def _verse(work: str, line: etree._Element) -> Verse:
    words, weights = [], ""
    for word in line.iter("span"):
        if not _has(word, "word"):
            continue
        words.append(etree.tostring(word, method="text", encoding="unicode", with_tail=False))
        for syllable in word.iterchildren("span"):
            classes = syllable.get("class", "").split()
            if "long" in classes or "short" in classes:
                weights += "-" if "long" in classes else "u"
    classes = line.get("class", "").split()
    meter = line.get("data-metre") or next((c for c in classes if c.endswith("meter")), "")
    text = re.sub(r"\s+", " ", " ".join(words)).strip()
    return Verse(work, METRES.get(meter, meter), text, weights)
