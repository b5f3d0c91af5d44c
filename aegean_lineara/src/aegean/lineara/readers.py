"""Reads lineara.xyz and SigLA into documents, whose text is a transliteration."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path
from typing import Any

from aegean.corpus import Document, Metadata
from aegean.lineara.inventory import INVENTORY
from aegean.lineara.script import NOTATION, transliterate
from aegean.syllabary.inventory import Kind
from aegean.syllabary.javascript import read_map
from aegean.syllabary.marks import DAMAGE

_SITE_NAMES = {
    "Arkhalkhori": "Arkalokhori",
    "Haghios Stehanos": "Haghios Stephanos",
    "Mallia": "Malia",
    "Melos": "Milos",
    "Papourou": "Papoura",
}
_SITES_BY_SIGLUM = {"ARKH": "Arkhanes", "ARG": "Argos"}

_ID = re.compile(r"([A-Z]+?(?:\(\?\))?)((?:[WZ][a-z]?)*)((?=[\d<(?a-z]).*|)")
_JOIN = re.compile(r"(\D+)(\d+(?:\+\d+)+)([a-z]?)")
_SIGN = f"[{INVENTORY.glyphs(Kind.SYLLABOGRAM, Kind.UNCLASSIFIED, Kind.LOGOGRAM, Kind.LIGATURE)}]"
_BETWEEN_SIGNS = re.compile(f"(?<={_SIGN})({DAMAGE}*)(?={_SIGN})")


def _spaced(id: str) -> str:
    """`HT Wa 1022` for `HTWa1022`."""
    match = _ID.fullmatch(id)
    return " ".join(filter(None, match.groups())) if match else id


def _aliases(id: str, others: Iterable[str] = ()) -> str:
    """A text is also cited without its editors' doubts, and by any fragment of a join."""
    plain = re.sub(r"\(\?\)|[<>]|(?<=\d)\?", "", id)
    join = _JOIN.fullmatch(plain)
    parts = [f"{join[1]}{number}{join[3]}" for number in join[2].split("+")] if join else []
    return "; ".join(name for name in dict.fromkeys([*others, plain, *parts]) if name != id)


def _site(id: str, name: str) -> str:
    return _SITES_BY_SIGLUM.get(id.split()[0]) or _SITE_NAMES.get(name, name)


def _period(context: str) -> str:
    return re.sub(r"^([LM][MB]) ?", r"\1 ", context).replace("unknown", "")


def _tidy(glyphs: str) -> str:
    lines = (" ".join(line.split()) for line in glyphs.splitlines())
    return transliterate("\n".join(filter(None, lines)))


def _signs(glyphs: str) -> Counter[str]:
    return Counter(glyph for glyph in glyphs if glyph > "𐄁" and glyph != DAMAGE)


def _transcriptions(record: Mapping[str, Any]) -> tuple[str, str]:
    """The text, and a variant if it has signs that the text lacks. Only `words` divides words."""
    words = [word for word in record["words"] if word != "None"]
    divided = " ".join(_BETWEEN_SIGNS.sub(lambda m: "-[•]-" if m[1] else "-", w) for w in words)
    running = record["parsedInscription"]
    if not _signs(running) - _signs(divided):
        return _tidy(divided), ""
    return _tidy(running), _tidy(divided) if _signs(divided) - _signs(running) else ""


def read_lineara(files: Mapping[str, Path]) -> Iterator[Document]:
    (path,) = files.values()
    # As in JavaScript, the last record under a name stands: the first KH101 is empty.
    for name, record in dict(read_map(path, "inscriptions")).items():
        id = _spaced(name)
        text, variant = _transcriptions(record)
        extra = {
            "findspot": record["findspot"],
            "aliases": _aliases(id, map(_spaced, record["names"])),
            "variant": variant,
        }
        meta = Metadata(
            scribe=record["scribe"],
            period=_period(record["context"]),
            site=_site(id, record["site"]),
            support=record["support"].lower(),
            extra=tuple((field, value) for field, value in extra.items() if value),
        )
        yield NOTATION.document(id, text, meta)


def _sigla_group(signs: list[dict[str, Any]]) -> str:
    def glyph(name: str) -> str:
        found = INVENTORY.find("*800n" if name == "N800" else name) or INVENTORY.sign(name[:-1])
        return found.glyph or found.label

    return "-".join(glyph(sign["type"]) if sign["type"] else "[•]" for sign in signs)


def _sigla_words(
    run: list[dict[str, Any]], words: list[list[str]]
) -> Iterator[list[dict[str, Any]]]:
    """Divides a run of syllabograms at the longest of the listed words that it holds."""
    readings = [sign["reading"] for sign in run]
    start = at = 0
    while at < len(run):
        size = max(
            (len(word) for word in words if readings[at : at + len(word)] == word), default=0
        )
        if size:
            yield from filter(None, [run[start:at], run[at : at + size]])
            start = at + size
        at += size or 1
    if run[start:]:
        yield run[start:]


def _sigla_groups(record: Mapping[str, Any]) -> Iterator[str]:
    # The first of the words is all the others run together.
    words = [word["reading"].split("-") for word in record["words"][1:]]
    for role, run in groupby(record["signs"], lambda sign: sign["role"]):
        signs = list(run)
        if role == "syllabogram":
            yield from map(_sigla_group, _sigla_words(signs, words))
        else:
            shape = "⟦{}⟧" if role == "erasure" else "{}"
            yield from (shape.format(_sigla_group([sign])) for sign in signs)


def read_sigla(files: Mapping[str, Path]) -> Iterator[Document]:
    (path,) = files.values()
    for id, record in json.loads(path.read_bytes()).items():
        extra = {"numbers": "not recorded", "aliases": _aliases(id)}
        meta = Metadata(
            period=_period(record["period"]),
            site=_site(id, record["site"]),
            support=record["type"].replace("_", " "),
            extra=tuple((field, value) for field, value in extra.items() if value),
        )
        yield NOTATION.document(id, _tidy(" ".join(_sigla_groups(record))), meta, refs=[""])
