"""Linear B and alphabetic Greek, in both directions."""

from pathlib import Path

from aegean.linearb import spelling_rules as rules
from aegean.linearb.script import NOTATION
from aegean.syllabary.readings import Bridge, Reading
from aegean.syllabary.spelling import Orthography

_SIGNS = frozenset(s.label for s in NOTATION.inventory.signs if s.confidence == "established")

BRIDGE = Bridge(
    NOTATION,
    Orthography(rules.RULES, rules.SERIES, _SIGNS),
    rules.STANDS_FOR,
    rules.UNWRITTEN,
    rules.ENDINGS,
    Path(__file__).with_name("readings.tsv"),
    "Ventris and Chadwick, Documents in Mycenaean Greek, 2nd edition, 1973 (model-compiled list)",
)


def spellings(greek: str, limit: int = 10) -> list[str]:
    """How Linear B might write a Greek word, likeliest first. Accents are optional."""
    return BRIDGE.orthography.spellings(greek, limit)


def readings(word: str, limit: int = 10) -> list[Reading]:
    """The Greek words that a Linear B word may be: established ones, then exploratory ones."""
    return BRIDGE.readings(word, limit)
