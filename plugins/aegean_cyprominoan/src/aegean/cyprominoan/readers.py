"""Rebuilds inscriptions from image names such as `CM_ENKO.Abou.001.r00.2_099.png`."""

import csv
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from aegean.corpus import Document, Metadata
from aegean.cyprominoan.script import INVENTORY, NOTATION
from aegean.syllabary.inventory import Kind
from aegean.syllabary.marks import UNDERDOT

SITES = {
    "ALAS": "Alassa", "ARPE": "Arpera", "ATHI": "Athienou", "ENKO": "Enkomi", "ERIMI": "Erimi",
    "HALA": "Hala Sultan Tekke", "HISHULEY": "Hishuley Carmel", "IDAL": "Idalion",
    "KALA": "Kalavasos", "KATY": "Katydhata", "KITI": "Kition", "KLAV": "Klavdia",
    "KOUR": "Kourion", "MAAP": "Maa", "MARO": "Maroni", "MYRT": "Myrtou", "PARA": "Ayia Paraskevi",
    "PPAP": "Palaipaphos", "PSIL": "Psilatos", "PYLA": "Pyla-Kokkinokremos", "RASH": "Ugarit",
    "RS": "Ugarit", "SALA": "Salamis", "SANI": "Sanidha", "TIRY": "Tiryns",
}  # fmt: skip
SUPPORTS = {
    "Abou": "clay ball", "Aeti": "label", "Aéti": "label", "Aost": "ostracon", "Apes": "weight",
    "Arou": "cylinder", "Asta": "figurine", "Atab": "tablet", "Avas": "clay vessel",
    "Iins": "ivory object", "Ipla": "ivory plaque", "Mbij": "jewellery", "Mexv": "metal votive",
    "Mins": "metal tool", "Mlin": "ingot", "Mvas": "metal vessel", "Pblo": "stone block",
    "Ppla": "stone plaque", "Psce": "seal",
}  # fmt: skip

_IMAGE = re.compile(r"1/CM(?:ADD)?_(.+)\.r(\w+)\.(\d+)[a-z]*_(.+?)(_?)\.png")
_MARKS = {"I": "|", "P": "¶", "et": "&", "punto": "·", "SPACE": ""}
# By whether a word stands before the gap, and whether one stands after it.
_BREAKS = {(True, True): "[ ]", (True, False): "[ ", (False, True): " ]", (False, False): " [ ] "}

Line = dict[int, tuple[str, bool]]
"""Each sign by its position, with whether it is unclear."""


def _written(line: Line) -> str:
    text, last, in_word = "", 0, False
    for position, (name, is_unclear) in sorted(line.items()):
        sign = None if name in _MARKS or name == "boh" else INVENTORY.sign(name)
        is_letter = name == "boh" or (sign is not None and sign.kind == Kind.SYLLABOGRAM)
        if position > last + 1:
            text += _BREAKS[in_word, is_letter]
        else:
            text += "-" if in_word and is_letter else " "
        text += sign.label + UNDERDOT * is_unclear if sign else _MARKS.get(name, "[•]")
        last, in_word = position, is_letter
    return " ".join(text.split())


def read_contexts(files: Mapping[str, Path]) -> Iterator[Document]:
    (path,) = files.values()
    inscriptions: dict[str, dict[str, Line]] = {}
    for _, image, _ in csv.reader(path.read_text("utf-8").splitlines()):
        if match := _IMAGE.fullmatch(image):
            name, ref, position, sign, doubt = match.groups()
            line = inscriptions.setdefault(name, {}).setdefault(ref, {})
            line[int(position)] = sign, bool(doubt)
    for name, lines in sorted(inscriptions.items()):
        site, support, _ = name.split(".")
        meta = Metadata(site=SITES.get(site.split("-")[0], ""), support=SUPPORTS[support])
        id = name.replace("(QM)", "?").replace(".", " ")
        written = {ref: text for ref, line in lines.items() if (text := _written(line))}
        refs = [ref.lstrip("0") or "1" for ref in written]
        yield NOTATION.document(id, "\n".join(written.values()), meta, refs)
