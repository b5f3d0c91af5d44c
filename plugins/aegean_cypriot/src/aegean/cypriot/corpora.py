"""The corpus of Cypriot: where it comes from, and what it leaves out."""

import json
from pathlib import Path

from aegean.corpus import Corpus, Metadata
from aegean.cypriot.script import NOTATION
from aegean.data import Dataset, fetch, read_pins
from aegean.evidence import Provenance

CYPRIOT = Dataset(
    "cypriot",
    read_pins(Path(__file__).with_name("pins.tsv"), "cypriot"),
    Provenance(
        "Cypriot syllabic texts",
        licence="declared public domain",
        data_version="2f89bb4",
        citation="The Idalion tablet (Masson, Les inscriptions chypriotes syllabiques, no. 217) "
        "and three short texts from Palaeolexicon, as compiled by Project Phaistos",
        url="https://github.com/Project-Phaistos/Ventris1",
        notes=(
            "Four texts of more than a thousand that are known, and no critical edition.",
            "Words are split where a line of the bronze ends, and joined where no divider stands.",
            "Line numbers, dividers, numerals, damage and the sign za are left out.",
            "The source is one list of words. It is divided into texts here by their sense, and "
            "the short ones have no edition number or site in it.",
        ),
    ),
)

_IDALION = Metadata(
    "Idalion tablet",
    period="5th century BC",
    site="Idalion",
    support="bronze tablet",
    extra=(("aliases", "Idalion tablet; Idalion"),),
)
# Each text with the place of its first word.
_TEXTS = (
    (0, "ICS 217", _IDALION),
    (252, "Palaeolexicon 1", Metadata("Set up by Timokypros for his brother")),
    (258, "Palaeolexicon 2", Metadata("Onasimes")),
    (261, "Palaeolexicon 3", Metadata("Dedication to Demeter and Kore")),
)


def load(id: str) -> Corpus:
    (path,) = fetch(CYPRIOT).values()
    words = ["-".join(word["syllables"]) for word in json.loads(path.read_bytes())["words"]]
    ends = [*(start for start, _, _ in _TEXTS[1:]), len(words)]
    documents = (
        NOTATION.document(name, " ".join(words[start:end]), meta, refs=[""])
        for (start, name, meta), end in zip(_TEXTS, ends, strict=True)
    )
    return Corpus("cypriot", tuple(documents), CYPRIOT.provenance)
