"""Cypro-Minoan as a script. Its signs go by their numbers in Olivier's HoChyMin."""

from collections.abc import Iterator

from aegean.script import Script
from aegean.syllabary.conversion import Converter
from aegean.syllabary.inventory import Inventory, Kind, named_in_unicode
from aegean.syllabary.notation import Notation
from aegean.syllabary.numerals import dividers
from aegean.tokens import Sign

NO_VALUES = (
    "Cypro-Minoan is undeciphered and no sign has an agreed sound, so it has no transliteration "
    "and no Greek spellings or readings; sign_numbers gives the numbers that editions print"
)


def _signs() -> Iterator[Sign]:
    for glyph, name in named_in_unicode(0x12F90, 0x12FFF):
        kind = Kind.DIVIDER if name[-1] in ("CM301", "CM302") else Kind.SYLLABOGRAM
        yield Sign(name[-1][2:].lower(), glyph, kind, name[-1])


def _extras() -> Iterator[Sign]:
    yield from dividers("|")
    yield Sign("022", "", Kind.SYLLABOGRAM, "CM022")
    yield from (Sign(number, "", Kind.LOGOGRAM, f"CM{number}") for number in ("201", "202"))
    # Digits are taken by the signs, so numerals are printed as Roman ones.
    roman = [*(letter * count for letter in "IXC" for count in range(1, 10)), "VII"]
    yield from (Sign(numeral, "", Kind.NUMERAL) for numeral in roman)


_SIGNS = tuple(_signs())
_SHORT = {sign.label[1:]: sign.label for sign in _SIGNS if sign.label[0] == "0"}

INVENTORY = Inventory(
    "Cypro-Minoan",
    _SIGNS,
    _extras(),
    aliases=_SHORT | {f"CM{short}": label for short, label in _SHORT.items()} | {"012bis": "012b"},
)

NOTATION = Notation(
    "cyprominoan",
    INVENTORY,
    dividers=",|·•&¶\U00012ff1\U00012ff2",
    heading=r"##\d|[A-Z]{4}[ .][AIMP][a-zé]{3}[ .]\d",
)

CYPRO_MINOAN = Script(
    "cyprominoan",
    "Cypro-Minoan",
    NOTATION.tokenize,
    INVENTORY.signs,
    absent=dict.fromkeys(("transliterate", "spellings", "readings"), NO_VALUES)
    | {"balance": "no word for a total is known in it"},
)


signs = INVENTORY.signs
sign = INVENTORY.sign
tokenize = NOTATION.tokenize
to_glyphs = Converter(NOTATION).to_glyphs
sign_numbers = Converter(NOTATION).transliterate
