"""A word's accent, and the quantities of its syllables."""

import re
from typing import NamedTuple

from aegean.greek.sounds.syllables import NUCLEUS, read_vowel, syllabify
from aegean.greek.text.folding import ACUTE, CIRCUMFLEX, GRAVE
from aegean.greek.text.memo import Memo
from aegean.letters import bare

ACCENTS = {ACUTE: "acute", GRAVE: "grave", CIRCUMFLEX: "circumflex"}
CLASSES = {
    ("acute", 1): "oxytone",
    ("acute", 2): "paroxytone",
    ("acute", 3): "proparoxytone",
    ("circumflex", 1): "perispomenon",
    ("circumflex", 2): "properispomenon",
    ("grave", 1): "barytone",
}

_NUCLEUS = re.compile(f"({NUCLEUS})")
_MUTE_LIQUID = re.compile("[πφκχτθ][λρμν]|[βγδ]ρ|[βγ]λ")


class AccentInfo(NamedTuple):
    """All but `syllables` are `None` for a word with no accent."""

    syllables: tuple[str, ...]
    accent_type: str | None = None
    position_from_end: int | None = None
    """1 for the ultima, 2 for the penult, 3 for the antepenult."""
    classification: str | None = None


class _Parts(NamedTuple):
    onset: str
    length: str
    coda: str
    accent: str | None


def _take_apart(syllable: str) -> _Parts:
    found = _NUCLEUS.search(syllable)
    if not found:
        return _Parts("", "S", "", None)
    vowel = read_vowel(found[0])
    around = syllable[: found.start()], syllable[found.end() :]
    onset, coda = (re.sub("[^α-ωϝ]", "", bare(part).replace("ϲ", "σ")) for part in around)
    return _Parts(onset, vowel.length, coda, ACCENTS.get(vowel.accent))


_PARTS = Memo(_take_apart)


def accentuation(word: str) -> AccentInfo:
    """The word's own accent. A second one, thrown back by an enclitic, is passed over."""
    syllables = tuple(syllabify(word))
    position = len(syllables)
    for syllable in syllables:
        if accent := _PARTS[syllable].accent:
            return AccentInfo(syllables, accent, position, CLASSES.get((accent, position)))
        position -= 1
    return AccentInfo(syllables)


def _quantity(context: tuple[str, str, str]) -> str:
    length, coda, onset = context
    cluster = coda + onset
    if length == "L":
        return "heavy"
    if not coda and _MUTE_LIQUID.fullmatch(cluster):
        return "common"
    if len(cluster) > 1 or cluster in ("ζ", "ξ", "ψ"):
        return "heavy"
    return "light" if length else "common"


_QUANTITIES = Memo(_quantity)


def _quantities(syllables: list[str]) -> list[str]:
    found = []
    following = "$"  # The end of the word closes a syllable as a consonant would.
    for syllable in reversed(syllables):
        onset, length, coda, _ = _PARTS[syllable]
        found.append(_QUANTITIES[length, coda, following])
        following = onset
    return found[::-1]


def syllable_quantities(word: str) -> list[str]:
    """`heavy`, `light` or `common` for each syllable, by the spelling of the word alone.

    Common are an open α, ι or υ with no mark of length, and a short vowel before mute and liquid.
    """
    return _quantities(syllabify(word))


def scan(word: str) -> list[tuple[str, str]]:
    """Each syllable with its quantity."""
    syllables = syllabify(word)
    return list(zip(syllables, _quantities(syllables), strict=True))
