"""Spells a word as metre hears it, so that a line is a list of short codes, one for each vowel.

A code runs from one vowel to the next. It opens with the vowel's length: `S` short, `L` long, or
a digit from 0 (surely short) to 9 (surely long). Then come a sample of the
consonants' kind (λ for any that may double at the start of a word), and these signs.
"""

import re
import unicodedata
from collections.abc import Iterator
from operator import add, attrgetter

from aegean.greek.metre import lengths, words
from aegean.greek.sounds.syllables import NUCLEUS, Vowel, read_vowel
from aegean.greek.text.characters import APOSTROPHES
from aegean.greek.text.folding import ACUTE, GRAVE, LETTER_VARIANTS, ROUGH, SMOOTH
from aegean.greek.text.memo import Memo
from aegean.letters import bare

VOWEL = "|"
SYNIZESIS = "~≈≋"
"""The vowel may merge with the next: usually, possibly or rarely."""
SHORTENS = "?"
ELIDED = "’"
CLINGS = "+"
"""The word leans on its neighbour, so the line does not break here."""
LOST_DIGAMMA, DOUBLES, WEAK = "w", "=", "!"

_NUCLEUS = re.compile(f"({NUCLEUS})")
_VOWELS = Memo(read_vowel)
_PLAIN = str.maketrans(LETTER_VARIANTS | dict.fromkeys(APOSTROPHES, ELIDED))
_CONSONANTS = Memo[str, str](
    lambda text: re.sub(
        f"[^βγδζθκλμνξπρστφχψϝ{ELIDED}]",
        "",
        bare(re.sub(f"(?<!ρ){SMOOTH}", ELIDED, text).translate(_PLAIN)),
    )
)
_LETTERS, _LENGTH = attrgetter("letters"), attrgetter("length")
_PREPOSITIVES, _POSTPOSITIVES = (
    {unicodedata.normalize("NFD", word) for word in group}
    for group in (words.PREPOSITIVES, words.POSTPOSITIVES)
)

# One sample stands for all the consonants that scan alike, which keeps the codes few.
_DOUBLE = "ξ"
_SAMPLES = {
    "": "",
    "[πφκχτθ][λρμν]|[βγδ]ρ": "τρ",
    "[βγ]λ": "βλ",
    "μν": "μν",
    ".ϝ|ϝ.": "τϝ",
    "[^ζξψ]": "τ",
    ".*": _DOUBLE,
}


def _kind(consonants: str) -> str:
    plain = consonants.replace(ELIDED, "")
    sample = next(each for pattern, each in _SAMPLES.items() if re.fullmatch(pattern, plain))
    return sample + ELIDED * (plain != consonants)


_KINDS = Memo(_kind)
# Each level of length is this many tenths of log odds from the next.
LEVEL_STEP = 13
LONGEST_WORD = 100


def sounds_of(word: str) -> tuple[list[str], list[Vowel], str]:
    """The consonants around each vowel, the vowels, and the bare letters."""
    parts = _NUCLEUS.split(word)
    consonants = parts[::2] = list(map(_CONSONANTS.__getitem__, parts[::2]))
    vowels = list(map(_VOWELS.__getitem__, parts[1::2]))
    parts[1::2] = map(_LETTERS, vowels)
    return consonants, vowels, "".join(parts)


def doubtful_vowels(
    consonants: list[str], vowels: list[Vowel], letters: str
) -> Iterator[tuple[int, tuple[str, ...]]]:
    """The number and features of each α, ι or υ whose length can matter and is not written."""
    place, last, accent = 1, len(vowels) - 1, ""
    for number, vowel in enumerate(vowels):
        place += len(consonants[number])
        if not vowel.length and _KINDS[consonants[number + 1]] != _DOUBLE:
            accent = accent or _accent(vowels) + (ELIDED if letters[-1] == ELIDED else "")
            yield (
                number,
                lengths.features(f"^{letters}", place, f"${min(last - number, 3)}{accent}"),
            )
        place += len(vowel.letters)


def _accent(vowels: list[Vowel]) -> str:
    for number, vowel in enumerate(vowels):
        if vowel.accent:
            return f"{len(vowels) - number}{vowel.accent}{vowels[-1].length}"
    return f"0{vowels[-1].length}"


def spell(word: str) -> str:
    consonants, vowels, letters = sounds_of(word)
    if not vowels:
        return f"{CLINGS}{_KINDS[consonants[0]]}{CLINGS}"
    codes = list(map(_LENGTH, vowels))
    if "" in codes:
        codes = [code or "4" for code in codes]
        weight = lengths.weights().get
        doubtful = doubtful_vowels(consonants, vowels, letters) if len(word) < LONGEST_WORD else ()
        for number, features in doubtful:
            level = sum(filter(None, map(weight, features))) // LEVEL_STEP + 5
            codes[number] = "0" if level < 0 else "9" if level > 9 else str(level)
    if "δε" in letters and (prefix := words.INNER_DOUBLE_DELTA.match(letters)):
        codes[len(_NUCLEUS.findall(prefix[0])) - 1] += DOUBLES
    is_short = len(letters) < 5
    if not consonants[0] and vowels[0].breathing == ROUGH:
        letters = f"h{letters}"
    if "" in consonants[1:-1]:
        _mark_meeting_vowels(codes, consonants, vowels, letters)
    spelt = VOWEL.join(map(add, codes, map(_KINDS.__getitem__, consonants[1:])))
    spelt = f"{_onset(consonants[0], letters)}{VOWEL}{spelt}"
    if not is_short:
        return spelt
    spelt += SYNIZESIS[0] * (letters in words.RUN_ON)
    plain = unicodedata.normalize("NFD", word.lower()).replace(GRAVE, ACUTE)
    return CLINGS * (plain in _POSTPOSITIVES) + spelt + CLINGS * (plain in _PREPOSITIVES)


def _onset(consonants: str, letters: str) -> str:
    if not consonants:
        return LOST_DIGAMMA if words.DIGAMMA.match(letters) else ""
    if consonants == "δ" and words.DOUBLE_DELTA.match(letters):
        return DOUBLES + _KINDS[consonants]
    if consonants[0] in "σζ" and words.NO_POSITION.match(letters):
        return WEAK + _DOUBLE
    return "ρ" if consonants == "ρ" else "λ" if consonants in "λ μ ν σ" else _KINDS[consonants]


def _mark_meeting_vowels(
    codes: list[str], consonants: list[str], vowels: list[Vowel], letters: str
) -> None:
    place = int(letters.startswith("h"))
    for number, vowel in enumerate(vowels[:-1]):
        place += len(consonants[number])
        if not consonants[number + 1]:
            if vowel.letters == "ε":
                codes[number] += SYNIZESIS[not words.USUAL_SYNIZESIS.match(letters, place)]
            else:
                codes[number] += SYNIZESIS[2]
            if vowel.length == "L" and words.SHORTENED.match(letters):
                codes[number] += SHORTENS
        place += len(vowel.letters)


_SPELT = Memo(spell)


def codes_of(line: list[str]) -> list[str]:
    """A code for each vowel of these words."""
    return " ".join(map(_SPELT.__getitem__, line)).split(VOWEL)[1:]
