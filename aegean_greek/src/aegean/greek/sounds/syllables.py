"""Division into syllables (Smyth §§138-140)."""

import re
import unicodedata
from typing import NamedTuple

from aegean.greek.sounds.compounds import MAY_BE_COMPOUND, points_of_union
from aegean.greek.text.characters import COMBINING, VOWELS, letters
from aegean.greek.text.folding import (
    ACUTE,
    BREVE,
    CIRCUMFLEX,
    DIAERESIS,
    GRAVE,
    MACRON,
    ROUGH,
    SMOOTH,
    SUBSCRIPT,
    UNDERDOT,
)
from aegean.letters import bare

_MARKS = f"[{COMBINING}]*+"
_DOT = f"{UNDERDOT}?+"
_APART = DIAERESIS + MACRON + BREVE


def _second(bases: str) -> str:
    """The second vowel of a diphthong, which bears its accent and breathing."""
    joining = letters(bases, lambda marks: not set(marks) & set(_APART))
    return f"[{joining}](?![{COMBINING}]{{0,3}}[{_APART}])"


_IOTA, _UPSILON = _second("ιΙ"), _second("υΥ")
_ADSCRIPT_BEARER = (
    f"[{letters('ηωΗΩ', lambda marks: SUBSCRIPT not in marks)}ᾶἆἇᾱἍ]{_MARKS}(?<!{SUBSCRIPT})"
    f"|[{letters('αΑ')}][{COMBINING}]{{0,2}}[{CIRCUMFLEX}{MACRON}]{_MARKS}|Α\u0314\u0301"
)
NUCLEUS = (
    f"(?:[αεουηωΑΕΟΥΗΩ]{_DOT}(?:(?<![ηωΗΩ])(?<![ηωΗΩ]{UNDERDOT}){_IOTA}"
    f"|(?<![υΥ])(?![υΥ]{_IOTA}{_MARKS}[{VOWELS}]){_UPSILON})"
    f"|(?:{_ADSCRIPT_BEARER})[ιΙ\u1fbe]{_DOT}(?![{COMBINING}])|[{VOWELS}]){_MARKS}"
)

# What can begin a word can begin a syllable, and so can any stop before μ or ν.
_CLUSTER = "[σϲ]?(?:[πβφκγχτδθ][λρμν]|(?:[πκ]τ|[φχ]θ|[βγ]δ)ρ?|[πβφκγχτδθμ])|μν"
_ONSET = f"(?:(?i:{_CLUSTER.replace('][', f']{_DOT}[')})|[^\\W\\d_{VOWELS}]){_MARKS}"
_SYLLABLE = re.compile(
    f"[^{VOWELS}]*+{NUCLEUS}(?:[^{VOWELS}]*+\\Z|[^{VOWELS}]*?(?=[\\[⟨(]?(?:{_ONSET})?[{VOWELS}]))"
    f"|[^{VOWELS}]++"
)
has_vowel = re.compile(f"[{VOWELS}]").search
_ACCENTS = {ACUTE: ACUTE, GRAVE: GRAVE} | dict.fromkeys(
    CIRCUMFLEX + "\u0302\u0303\u0311", CIRCUMFLEX
)


class Vowel(NamedTuple):
    """A syllable's vowel or diphthong."""

    letters: str
    """Bare, and without the iota of ᾳ, ῃ or ῳ."""
    length: str
    """`L` for long, `S` for short, and empty if the spelling does not show it."""
    accent: str
    breathing: str
    has_iota: bool
    """Subscript or adscript."""


def read_vowel(nucleus: str) -> Vowel:
    marks = unicodedata.normalize("NFD", nucleus)
    letters = bare(marks)
    is_adscript = letters in ("ηι", "ωι") or (letters == "αι" and marks[1] not in f"ιΙ{UNDERDOT}")
    has_iota = is_adscript or SUBSCRIPT in marks
    accent = next((_ACCENTS[mark] for mark in marks if mark in _ACCENTS), "")
    if BREVE in marks:
        length = "" if MACRON in marks else "S"
    elif letters not in "α ε ι ο υ" or has_iota or accent == CIRCUMFLEX or MACRON in marks:
        length = "L"
    else:
        length = "S" if letters in "εο" else ""
    breathing = next((mark for mark in marks if mark in (SMOOTH, ROUGH)), "")
    return Vowel(letters[:1] if is_adscript else letters, length, accent, breathing, has_iota)


def spoken_syllables(word: str) -> list[str]:
    """The syllables by sound alone, which takes no notice of a compound's parts."""
    return _SYLLABLE.findall(word)


def syllabify(word: str) -> list[str]:
    """The syllables, which together spell `word`. A compound divides where its parts meet."""
    if not MAY_BE_COMPOUND[word[:3]]:
        return _SYLLABLE.findall(word)
    syllables, start = [], 0
    for union in points_of_union(word):
        if has_vowel(word, union):
            syllables += _SYLLABLE.findall(word, start, union)
            start = union
    return syllables + spoken_syllables(word[start:])
