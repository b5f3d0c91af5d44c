"""The corpus of Linear B: where it comes from, and what it leaves out."""

from pathlib import Path

from aegean.corpus import Corpus
from aegean.data import Dataset, read_pins
from aegean.evidence import Provenance
from aegean.syllabary.stored import load_stored

LINEARB = Dataset(
    "linearb",
    read_pins(Path(__file__).with_name("pins.tsv"), "linearb"),
    Provenance(
        "DAMOS",
        licence="CC BY-NC-SA 4.0",
        data_version="8b4ad66",
        citation="Federico Aurora, DAMOS: Database of Mycenaean at Oslo, "
        "as copied by linearb.xyz (Robert Hogan)",
        url="https://github.com/mwenge/linearb.xyz",
        notes=(
            "An older copy of DAMOS (damos.hf.uio.no), without its later texts and readings.",
            "It has no underdots, so a doubtful sign looks certain. It has no hands or dates.",
            "It has no line numbers: lines are counted from the top, and differ from those of an "
            "edition that has lines such as .1a or .A.",
            "Labels, and with them site and series, are from a later copy. A text that it lacks "
            "is named by its site and number alone.",
        ),
    ),
    terms="For non-commercial use only (CC BY-NC-SA 4.0).",
)


def load(id: str) -> Corpus:
    return load_stored(LINEARB, "linearb", "aegean.linearb.readers:read_linearb")
