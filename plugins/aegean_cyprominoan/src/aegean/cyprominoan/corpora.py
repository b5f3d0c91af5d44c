"""The corpus of Cypro-Minoan: where it comes from, and what it leaves out."""

from pathlib import Path

from aegean.corpus import Corpus
from aegean.data import Dataset, read_pins
from aegean.evidence import Provenance
from aegean.syllabary.stored import load_stored

CYPROMINOAN = Dataset(
    "cyprominoan",
    read_pins(Path(__file__).with_name("pins.tsv"), "cyprominoan"),
    Provenance(
        "Sign2Vec Cypro-Minoan sign contexts",
        licence="CC BY-NC 4.0",
        data_version="53a1891",
        citation="Corazza and others, Unsupervised deep learning supports reclassification of "
        "Bronze Age Cypriot writing system, PLOS ONE, 2022",
        url="https://github.com/ashmikuz/sign2vec_d",
        notes=(
            "A sample of signs for palaeography, not an edition: read from its images' names.",
            "A gap in the positions of a line is shown as a break. A loss at the end of a line "
            "cannot be seen, and lines or whole inscriptions may be missing.",
            "Lines have the source's codes, in which g and d are a left and a right half.",
            "A sign whose name ends in an underscore is taken as unclear, and 'boh' as illegible.",
        ),
    ),
    terms="For non-commercial use only (CC BY-NC 4.0).",
)


def load(id: str) -> Corpus:
    return load_stored(CYPROMINOAN, "cyprominoan", "aegean.cyprominoan.readers:read_contexts")
