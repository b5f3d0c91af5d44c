"""Linear B and alphabetic Greek, in both directions."""

from pathlib import Path

from aegean.linearb import spelling_rules as rules
from aegean.linearb.script import NOTATION
from aegean.syllabary.readings import Bridge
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

spellings = BRIDGE.orthography.spellings
readings = BRIDGE.readings
