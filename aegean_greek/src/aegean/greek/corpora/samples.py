"""Five short passages, from Homer to the New Testament, to try things on."""

from itertools import repeat

from aegean.corpus import Corpus, Document, Metadata
from aegean.evidence import Provenance
from aegean.script import get_script
from aegean.tokens import with_columns

PASSAGES = {
    ("iliad", "1.1"): (
        Metadata("Iliad", "Homer", "Archaic (epic)"),
        "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος",
    ),
    ("sappho", "1.1"): (
        Metadata("Hymn to Aphrodite", "Sappho", "Archaic (lyric)"),
        "ποικιλόθρον’ ἀθανάτ’ Ἀφρόδιτα,",
    ),
    ("heraclitus", "B119"): (
        Metadata("Fragments", "Heraclitus", "Archaic (philosophy)"),
        "ἦθος ἀνθρώπῳ δαίμων.",
    ),
    ("herodotus", "1.0"): (
        Metadata("Histories", "Herodotus", "Classical (Ionic)"),
        "Ἡροδότου Ἁλικαρνησσέος ἱστορίης ἀπόδεξις ἥδε,",
    ),
    ("john", "1.1"): (
        Metadata("Gospel of John", "John", "Koine"),
        "Ἐν ἀρχῇ ἦν ὁ λόγος, καὶ ὁ λόγος ἦν πρὸς τὸν θεόν,",
    ),
}

PROVENANCE = Provenance(
    "Aegean's Greek samples",
    "public domain",
    "1",
    "Short passages of Homer, Sappho, Heraclitus, Herodotus and John",
    notes=("Samples to try the tools on, not an edition to cite.",),
)


def load(id: str) -> Corpus:
    documents = []
    for (name, ref), (meta, text) in PASSAGES.items():
        tokens = with_columns(get_script("greek").tokenize(text), {"ref": repeat(ref)})
        documents.append(Document(f"{name}-{ref}", tuple(tokens), text, "greek", meta))
    return Corpus(id, tuple(documents), PROVENANCE)
