"""The Cypriot syllabary as a script. Its glyphs run from right to left."""

from aegean.script import Script
from aegean.syllabary.conversion import Converter
from aegean.syllabary.inventory import Inventory, Kind, named_in_unicode
from aegean.syllabary.notation import Notation
from aegean.syllabary.numerals import NUMERALS, dividers
from aegean.tokens import Sign


def _syllabogram(label: str, glyph: str) -> Sign:
    # Many editors read za as ga.
    confidence = "proposed" if label == "za" else "established"
    return Sign(label, glyph, Kind.SYLLABOGRAM, "", label, confidence)


_SYLLABOGRAMS = [
    _syllabogram(name[-1].lower(), glyph) for glyph, name in named_in_unicode(0x10800, 0x1083F)
]

INVENTORY = Inventory(
    "Cypriot",
    [*_SYLLABOGRAMS, *NUMERALS, *dividers("|")],
    extras=[_syllabogram("je", "")],
    aliases={"ga": "za", "ya": "ja", "yo": "jo", "ye": "je"}
    | {f"v{vowel}": f"w{vowel}" for vowel in "aeio"},
)

NOTATION = Notation(
    "cypriot",
    INVENTORY,
    heading=r"ICS²? ?\d",
    # A word runs on past the end of a line.
    glue=r"(?<=[a-z]-)\r?\n[ \t]*(?=[a-z])",
)

CYPRIOT = Script(
    "cypriot",
    "Cypriot",
    NOTATION.tokenize,
    INVENTORY.signs,
    absent={"balance": "its texts are not accounts with totals"},
)

signs = INVENTORY.signs
sign = INVENTORY.sign
tokenize = NOTATION.tokenize
to_glyphs = Converter(NOTATION).to_glyphs
transliterate = Converter(NOTATION).transliterate
