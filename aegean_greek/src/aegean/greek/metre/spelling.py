"""Spells a word as metre hears it, so that a line is a list of short codes, one for each vowel.

A code runs from one vowel to the next. It opens with the vowel's length: `S` short, `L` long, or
a digit from 0 (surely short) to 9 (surely long). Then come consonants, and these signs.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import repeat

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
_ACUTE = Memo[str, str](
    lambda word: unicodedata.normalize(
        "NFC", unicodedata.normalize("NFD", word.lower()).replace(GRAVE, ACUTE)
    )
)
# Each level of length is this many tenths of log odds from the next.
LEVEL_STEP = 13


def sounds_of(word: str) -> tuple[list[str], list[Vowel], str]:
    """The consonants around each vowel, the vowels, and the bare letters."""
    parts = _NUCLEUS.split(word)
    consonants = parts[::2] = [_CONSONANTS[part] for part in parts[::2]]
    vowels = [_VOWELS[part] for part in parts[1::2]]
    parts[1::2] = [vowel.letters for vowel in vowels]
    return consonants, vowels, "".join(parts)


def doubtful_vowels(
    consonants: list[str], vowels: list[Vowel], letters: str
) -> Iterator[tuple[int, list[str]]]:
    """The number and features of each α, ι or υ whose length can matter and is not written."""
    place, last = 1, len(vowels) - 1
    accent = next((f"{last - n}{v.accent}" for n, v in enumerate(vowels) if v.accent), "")
    for number, vowel in enumerate(vowels):
        place += len(consonants[number])
        if not vowel.length and not _CLOSED[consonants[number + 1]]:
            ending = ELIDED if ELIDED in consonants[-1] else vowels[-1].length
            accents = f" {min(last - number, 3)} {accent}{ending}"
            yield number, lengths.features(f"^{letters}$", place, accents)
        place += len(vowel.letters)


_CLOSED = Memo[str, bool](
    lambda text: not re.fullmatch(f"([πβφκγχτδθ][λρμν]|[^ζξψ])?{ELIDED}?", text)
)


def spell(word: str) -> str:
    consonants, vowels, letters = sounds_of(word)
    if not vowels:
        return f"{CLINGS}{consonants[0]}{CLINGS}"
    codes = [vowel.length or "4" for vowel in vowels]
    if "4" in codes:
        weight = lengths.weights().get
        for number, features in doubtful_vowels(consonants, vowels, letters):
            level = sum(map(weight, features, repeat(0))) // LEVEL_STEP + 5
            codes[number] = "0" if level < 0 else "9" if level > 9 else str(level)
    breathing = "h" if not consonants[0] and vowels[0].breathing == ROUGH else ""
    if "" in consonants[1:-1]:
        _mark_meeting_vowels(codes, consonants, vowels, breathing + letters)
    if "δε" in letters and (prefix := words.INNER_DOUBLE_DELTA.match(letters)):
        codes[len(_NUCLEUS.findall(prefix[0])) - 1] += DOUBLES
    spelt = VOWEL.join(map(str.__add__, codes, consonants[1:]))
    spelt = f"{_onset(consonants[0], breathing + letters)}{VOWEL}{spelt}"
    if len(letters) > 4:
        return spelt
    spelt += SYNIZESIS[0] * (letters in words.RUN_ON)
    plain = _ACUTE[word]
    return CLINGS * (plain in words.POSTPOSITIVES) + spelt + CLINGS * (plain in words.PREPOSITIVES)


def _onset(consonants: str, letters: str) -> str:
    if not consonants:
        return LOST_DIGAMMA if words.DIGAMMA.match(letters) else ""
    if consonants == "δ" and words.DOUBLE_DELTA.match(letters):
        return DOUBLES + consonants
    if consonants[0] in "σζ" and words.NO_POSITION.match(letters):
        return WEAK + consonants
    return consonants


def _mark_meeting_vowels(
    codes: list[str], consonants: list[str], vowels: list[Vowel], letters: str
) -> None:
    place = letters.startswith("h") + 0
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
