"""The two corpora of Linear A: where they come from, and what they leave out."""

from pathlib import Path

from aegean.corpus import Corpus
from aegean.data import Dataset, read_pins
from aegean.evidence import Provenance
from aegean.syllabary.stored import load_stored

_PINS = Path(__file__).with_name("pins.tsv")

LINEARA = Dataset(
    "lineara",
    read_pins(_PINS, "lineara"),
    Provenance(
        "lineara.xyz",
        licence="none stated",
        data_version="5facf29",
        citation="Godart and Olivier, Recueil des inscriptions en linéaire A (GORILA), 1976-1985, "
        "as transcribed by George Douros and John Younger and compiled by Robert Hogan",
        url="https://github.com/mwenge/lineara.xyz",
        notes=(
            "Its makers state no licence, so it is fetched from them and not redistributed.",
            "Lines are the entries of a tablet, not the lines of the clay.",
            "One mark stands for every kind of damage: a group beside it is unclear, and how much "
            "is lost is not recorded. There are no underdots or restorations.",
            "Fractions are given by letter, from the glyphs, without the source's disputed values.",
            "Where the source's two transcriptions differ, the text is the one with more signs, "
            "and the other is in the field 'variant' if it has signs of its own.",
            "Arkhanes (ARKH) and Argos (ARG), which the source files under Arkalokhori, have "
            "their own sites here.",
        ),
    ),
    terms="Its makers state no licence.",
)

SIGLA = Dataset(
    "sigla",
    read_pins(_PINS, "sigla"),
    Provenance(
        "SigLA",
        licence="CC BY-NC-SA 4.0",
        data_version="805eda2",
        citation="Ester Salgarella and Simon Castellan, SigLA: The Signs of Linear A, "
        "a palaeographical database",
        url="https://sigla.phis.me",
        notes=(
            "Read from a third party's export, github.com/navarre/minoan-linear-a.",
            "It has no whole numbers, dividers, lines or breaks, so no account can be checked.",
            "The export's list of words is faulty. Words are divided where that list agrees with "
            "the signs, and elsewhere run from one sign that is no syllabogram to the next.",
            "Signs that its editors could not identify are lost. Variants of one sign that "
            "Unicode does not separate are merged.",
        ),
    ),
    terms="For non-commercial use only (CC BY-NC-SA 4.0).",
)


def load(id: str) -> Corpus:
    dataset = SIGLA if id == "sigla" else LINEARA
    return load_stored(dataset, "lineara", f"aegean.lineara.readers:read_{dataset.name}")
