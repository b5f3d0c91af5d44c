"""Liddell-Scott-Jones, from the JSON Lines that the Scaife Viewer uses."""

import html
import re
from collections.abc import Iterator
from typing import Any

from aegean import data
from aegean.greek.lexica.dictionary import Dictionary
from aegean.greek.lexica.entries import Entry, Sense
from aegean.greek.lexica.readers.common import PINS, pointed_to, records, tidy
from aegean.greek.lexica.spellings import GREEK_WORD

DATASET = data.pinned(
    PINS,
    "lsj",
    "LSJ",
    "CC BY-SA 4.0",
    "Liddell, Scott and Jones, A Greek-English Lexicon (1940), digitised by the Perseus Digital "
    "Library and corrected by Logeion",
)

MAIN_SENSES_IN_A_GLOSS = 4

_HEADWORD = re.compile(f"-?{GREEK_WORD}-?")
_ITALIC_TAGS = re.compile("</?i>")
# Translations are in italics, and plain words join them: <i>act humanely</i> or <i>kindly</i>.
_TRANSLATION = re.compile(r"<i>[^<]*</i>(?:(?: [a-z]+,?){0,2},? <i>[^<]*</i>)*")
_MAIN_MARKER = re.compile("[A-Z]*")
_GREEK = re.compile(GREEK_WORD)


def parse(record: dict[str, Any]) -> Entry:
    marked = list(_walk(record["senses"], 1))
    senses = tuple(Sense(sense.marker, sense.level, _plain(sense.text)) for sense in marked)
    lead = _plain(record["definition"])
    short = _short(marked) or _translation(record["definition"], anywhere=True)
    opening = f"{lead} {senses[0].text}" if senses else lead
    spelling = tidy(re.sub(r"[\[\]]", "", record["headword"]))
    headword = match[0] if (match := _HEADWORD.match(spelling)) else spelling
    return Entry(headword, short, lead, senses, see="" if short else pointed_to(opening))


def _walk(nodes: list[dict[str, Any]], level: int) -> Iterator[Sense]:
    """The senses in reading order. The source wraps some in nodes that hold nothing else."""
    for node in nodes:
        is_sense = bool(node["definition"] or node.get("label"))
        if is_sense:
            yield Sense(node.get("label") or "", level, node["definition"])
        yield from _walk(node.get("children", []), level + is_sense)


def _plain(text: str) -> str:
    return tidy(html.unescape(_ITALIC_TAGS.sub("", text)))


def _translation(text: str, anywhere: bool = False) -> str:
    """The first translation. After a Greek word it is usually of an example, not the headword."""
    match = _TRANSLATION.search(text)
    if not match or (not anywhere and _GREEK.search(text, 0, match.start())):
        return ""
    return _plain(match[0]).strip(" ,;:.—")


def _short(senses: list[Sense]) -> str:
    """The translations that open the main senses, or failing that the first of all."""
    main = (_translation(sense.text) for sense in senses if _MAIN_MARKER.fullmatch(sense.marker))
    if found := list(dict.fromkeys(filter(None, main))):
        return "; ".join(found[:MAIN_SENSES_IN_A_GLOSS])
    return next(filter(None, (_translation(sense.text, anywhere=True) for sense in senses)), "")


DICTIONARY = Dictionary(
    "lsj", DATASET.provenance, lambda: map(parse, records(DATASET)), glosses=False
)
