"""The decimal numerals and the dividers that the scripts have in common."""

import unicodedata
from fractions import Fraction

from aegean.errors import InputError
from aegean.syllabary.inventory import Kind, named_in_unicode
from aegean.tokens import Sign

_VALUES = {
    glyph: int(unicodedata.numeric(glyph)) for glyph, _ in named_in_unicode(0x10107, 0x10133)
}
_GLYPHS = {value: glyph for glyph, value in _VALUES.items()}
_VULGAR = {
    Fraction(unicodedata.normalize("NFKC", sign).replace("⁄", "/")): sign for sign in "½¼¾⅛⅜⅝⅞"
}

CHECK_MARK = "𐄂"
LARGEST = 99_999
NUMERALS = tuple(Sign(str(value), glyph, Kind.NUMERAL) for glyph, value in _VALUES.items())


def dividers(label: str) -> tuple[Sign, Sign]:
    """The stroke and the dot between words, under the label that a script's editors use."""
    return Sign(label, "𐄀", Kind.DIVIDER), Sign(label, "𐄁", Kind.DIVIDER)


def read_number(glyphs: str) -> int:
    """The value of a numeral: 𐄙𐄒 is 130."""
    if not glyphs or not set(glyphs) <= _VALUES.keys():
        raise InputError(f"{glyphs!r} is not an Aegean numeral")
    return sum(_VALUES[glyph] for glyph in glyphs)


def write_number(number: int) -> str:
    """A whole number in Aegean numerals, which have no zero."""
    if not isinstance(number, int) or not 0 < number <= LARGEST:
        raise InputError(f"Aegean numerals run from 1 to {LARGEST:,}, so {number} has none")
    digits = enumerate(reversed(str(number)))
    return "".join(_GLYPHS.get(int(digit) * 10**power, "") for power, digit in digits)[::-1]


def mixed(number: Fraction) -> str:
    """A number that is not negative, as `130½` or `4 1/6`."""
    whole, part = divmod(number, 1)
    if not part:
        return str(whole)
    return f"{whole or ''}{_VULGAR.get(part, f' {part}')}".strip()
