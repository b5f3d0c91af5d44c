"""Reads the DAMOS texts of linearb.xyz into documents, named as scholars cite them."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Mapping
from pathlib import Path

from aegean.corpus import Document, Metadata
from aegean.linearb.script import NOTATION
from aegean.syllabary.javascript import read_map

SITES = {
    "ARM": "Armenoi", "DIM": "Dimini", "EL": "Eleusis", "GL": "Gla", "HV": "Hagios Vasileios",
    "IK": "Iklaina", "KH": "Khania", "KN": "Knossos", "KR": "Kreusis", "MA": "Malia",
    "MAM": "Mameloukou Cave", "MED": "Medeon", "MI": "Midea", "MY": "Mycenae", "OR": "Orchomenos",
    "PRI": "Prinias", "PY": "Pylos", "SI": "Sissi", "SID": "Sidon", "TH": "Thebes", "TI": "Tiryns",
    "VOL": "Volos",
}  # fmt: skip
_SUPPORTS = {"Wa": "label", "Wb": "label", "W": "nodule", "Z": "vase", "Zg": "seal", "Zh": "stone"}

_LABEL = re.compile(
    r"(?P<site>[A-Z]+)(?: (?P<series>[A-Z][a-z]?)(?:\((?P<set>\w+)\))?)?(?: <?(?P<number>\w+)>?)?"
)


def _labels(path: Path) -> dict[str, deque[str]]:
    """The labels under each key. Texts that share a key have theirs in the same order."""
    labels: dict[str, deque[str]] = defaultdict(deque)
    for label, key in read_map(path, "labelToName"):
        if label != key:
            labels[key].append(" ".join(re.sub(r"\$[^$]*\$", "", label).replace("_", " ").split()))
    return labels


def _identify(label: str) -> tuple[str, Metadata]:
    match = _LABEL.match(label)
    site, series, subset, number = match.groups("") if match else ("", "", "", "")
    id = " ".join(filter(None, [site, series, number])) or label
    aliases = [f"{site} {number}", label, subset and f"{site} {series}({subset}) {number}"]
    extra = {
        "series": series,
        "set": subset,
        "label": label,
        "aliases": "; ".join(dict.fromkeys(name for name in aliases if name and name != id)),
    }
    support = series and (_SUPPORTS.get(series) or _SUPPORTS.get(series[0], "tablet"))
    fields = tuple((field, value) for field, value in extra.items() if value)
    return id, Metadata(site=SITES.get(site, ""), support=support, extra=fields)


def _tidy(text: str) -> str:
    """The source pads its lines to the shape of the tablet."""
    lines = (re.sub(r"\s{2,}", "  ", line.strip()) for line in text.splitlines())
    # The source writes a cloth's index as TELA;1, so a number after a space is a count.
    return re.sub(r"TELA (?=\d)", "TELA  ", "\n".join(filter(None, lines)))


def read_linearb(files: Mapping[str, Path]) -> list[Document]:
    return sorted(_documents(files), key=_shelf_order)


def _documents(files: Mapping[str, Path]) -> Iterator[Document]:
    labels = _labels(files["lookups.js"])
    seen: Counter[str] = Counter()
    for key, record in read_map(files["LinearBInscriptions.js"], "linearBInscriptions"):
        own = labels[key]
        id, meta = _identify(own.popleft() if own else f"{key[:2].upper()} {key[2:]}")
        seen[id] += 1
        id = id if seen[id] == 1 else f"{id} ({seen[id]})"
        yield NOTATION.document(id, _tidy(record["parsedInscription"]), meta)


def _shelf_order(document: Document) -> list[str]:
    return [
        piece.zfill(6) if piece.isdigit() else piece for piece in re.split(r"(\d+)", document.id)
    ]
