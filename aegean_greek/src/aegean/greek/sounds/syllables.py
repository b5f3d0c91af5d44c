"""Division into syllables (Smyth §§138-140)."""

import re

from aegean.greek.text.characters import COMBINING, VOWELS, letters
from aegean.greek.text.folding import (
    BREVE,
    CIRCUMFLEX,
    DIAERESIS,
    MACRON,
    SUBSCRIPT,
    UNDERDOT,
)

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
)


def spoken_syllables(word: str) -> list[str]:
    """The syllables by sound alone, which takes no notice of a compound's parts."""
    return _SYLLABLE.findall(word) or ([word] if word else [])


def syllabify(word: str) -> list[str]:
    """The syllables, which together spell `word`."""
    return spoken_syllables(word)
