"""The characters of Greek editions, as the insides of regular-expression classes."""

import unicodedata
from collections.abc import Callable

from aegean.greek.text.folding import ELISION_MARKS

GREEK = (
    "\u00b5\u0370-\u0373\u0376\u0377\u037b-\u037d\u0386\u0388-\u03e1\u03f0-\u03f5\u03f7-\u03ff"
    "\u1f00-\u1fbc\u1fbe\u1fc2-\u1fcc\u1fd0-\u1fdb\u1fe0-\u1fec\u1ff2-\u1ffc\u2126"
)
COMBINING = "\u0300-\u036f\u1dc0-\u1dff"
INVISIBLE = "\u00ad\u200b-\u200f\u2060\ufeff"
APOSTROPHES = ELISION_MARKS
KERAIA = "\u0374\u02b9"
HYPHENS = "\\-\u2010\u2011¬"
OPENING_BRACKETS = "\\[⟦〚⟨〈\u2329<{⌊⌈⸤⸢"
CLOSING_BRACKETS = "\\]⟧〛⟩〉\u232a>}⌋⌉⸥⸣"
BRACKETS = OPENING_BRACKETS + CLOSING_BRACKETS

SENTENCE_ENDS = ".;\u037e·\u0387:!?∙⋅"
PUNCTUATION = SENTENCE_ENDS + ',—–“”„«»"'

PRONOUN_WITH_COMMA = f"(?:[ὅὍ]|[οΟ]\u0314\u0301), ?τ?τι(?![\\w{COMBINING}])"
"""A pattern for ὅ,τι, the neuter of ὅστις."""

# Older fonts set a capital's breathing and accent in front of it, as a character of their own.
SPACING_MARKS = {
    **dict.fromkeys("᾿᾽’ʼ", "\u0313"),
    **dict.fromkeys("῾ʽ", "\u0314"),
    **{mark: "\u0313" + unicodedata.normalize("NFD", mark)[1] for mark in "῍῎῏"},
    **{mark: "\u0314" + unicodedata.normalize("NFD", mark)[1] for mark in "῝῞῟"},
}

_DECOMPOSED = {
    letter: unicodedata.normalize("NFD", letter)
    for letter in map(chr, [*range(0x370, 0x400), *range(0x1F00, 0x2000)])
    if letter.isalpha()
}


def letters(bases: str, marked: Callable[[str], object] = lambda marks: True) -> str:
    """Every precomposed form of these letters whose diacritics pass the test."""
    return "".join(
        letter for letter, parts in _DECOMPOSED.items() if parts[0] in bases and marked(parts[1:])
    )


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


CAPITALS = letters("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩϜϹ")
LOWER_CASE = letters("αβγδεζηθικλμνξοπρσςτυφχψωϝϲ")
VOWELS = letters("αεηιουωΑΕΗΙΟΥΩ")
