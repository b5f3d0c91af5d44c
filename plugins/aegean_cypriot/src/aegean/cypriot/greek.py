"""The Cypriot syllabary and alphabetic Greek, in both directions."""

from pathlib import Path

from aegean.cypriot import spelling_rules as rules
from aegean.cypriot.script import NOTATION
from aegean.syllabary.readings import Bridge
from aegean.syllabary.spelling import Orthography

_SIGNS = frozenset(sign.label for sign in NOTATION.inventory.signs if sign.value)

BRIDGE = Bridge(
    NOTATION,
    Orthography(rules.RULES, rules.SERIES, _SIGNS),
    rules.STANDS_FOR,
    rules.UNWRITTEN,
    rules.ENDINGS,
    Path(__file__).with_name("readings.tsv"),
    "Masson, Les inscriptions chypriotes syllabiques, 2nd edition, 1983 (model-compiled list)",
)

spellings = BRIDGE.orthography.spellings
readings = BRIDGE.readings
