"""Joining a stem to an ending, and placing the accent (Smyth §§149–178).

Stems and endings are in NFD, with a macron on a long α, ι or υ. A vowel without one counts as
short. These signs steer the accent:

- `|` in a stem: a recessive accent goes no further back than the syllable after it.
- `'` before an ending: the accent stays on the stem's last syllable, if it can.
- `<` before an ending: the accent is recessive even if the stem has its own.
- `°` before an ending: its accent holds only where the verb has no prefix.
- `*` after an ending: though long, it lets the accent stay three from the end, as in πόλεως.
"""

import re
from unicodedata import normalize

from aegean.greek.text.folding import (
    ACUTE,
    BREVE,
    CIRCUMFLEX,
    DIAERESIS,
    MACRON,
    ROUGH,
    SMOOTH,
    SUBSCRIPT,
)

VOWELS = "αεηιουω"
MARKS = "[\u0300-\u036f]"
_ALL_MARKS = ACUTE + CIRCUMFLEX + SMOOTH + ROUGH + DIAERESIS + SUBSCRIPT + MACRON
BREATHINGS = SMOOTH + ROUGH
NUCLEUS = re.compile(f"(?:[αεου]ι|[αεοη]υ)(?!{MACRON}?{DIAERESIS}){MARKS}*|[{VOWELS}]{MARKS}*")
_LONG = re.compile(f"[ηω{MACRON}{SUBSCRIPT}{CIRCUMFLEX}]|.[ιυ]")
_ACCENT = re.compile(f"[{ACUTE}{CIRCUMFLEX}]")
_LONG_BY_ACCENT = re.compile(f"(?<![αεοηυ])([αιυ])({MARKS}*{CIRCUMFLEX})(?!{SUBSCRIPT})")
_DOUBTFUL_ACCENT = re.compile(
    f"(?:(?<=[^αεοη][αιυ])|(?<=[αιυ][{BREATHINGS}])){CIRCUMFLEX}(?=.*[{VOWELS}])"
)
_HIATUS = re.compile(f"([αεο]{ACUTE}[ιυ])(?!{MARKS})")
_MARKS_OUT_OF_ORDER = re.compile(f"([{BREATHINGS}{DIAERESIS}{ACUTE}{CIRCUMFLEX}]+){MACRON}")


def nfd(word: str) -> str:
    return _MARKS_OUT_OF_ORDER.sub(_macron_first, normalize("NFD", word).replace(BREVE, ""))


def _macron_first(marks: re.Match[str]) -> str:
    return MACRON + marks[1]


def written(word: str) -> str:
    """As an edition prints it: in NFC, with a final sigma and no marks of length."""
    word = word.replace(MACRON, "").replace("|", "").removesuffix("*")
    return normalize("NFC", word[:-1] + "ς" if word.endswith("σ") else word)


def is_accented(word: str) -> bool:
    return ACUTE in word or CIRCUMFLEX in word


def is_long(nucleus: str) -> bool:
    return _LONG.search(nucleus) is not None


def with_lengths(word: str) -> str:
    """Marks as long the α, ι or υ under a circumflex, so that it stays long when that goes."""
    return _LONG_BY_ACCENT.sub(rf"\1{MACRON}\2", word).replace(MACRON * 2, MACRON)


def unaccented(word: str) -> str:
    if ACUTE in word:
        word = _HIATUS.sub(lambda found: found[1] + DIAERESIS, word).replace(ACUTE, "")
    return word.replace(CIRCUMFLEX, "")


def without_last(word: str, letters: int) -> str:
    """The word less its last letters and their marks."""
    for _ in range(letters):
        word = word.rstrip(_ALL_MARKS)[:-1]
    return word


def shared_start(first: str, second: str) -> int:
    """How many letters two words have in common at their start."""
    differing = (place for place, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differing, min(len(first), len(second)))


def syllables(word: str) -> int:
    return len(NUCLEUS.findall(word.lower()))


def accent_place(word: str) -> int | None:
    """The syllable that has the accent, counted from 0."""
    found = _ACCENT.search(word)
    return syllables(word[: found.end()]) - 1 if found else None


def accented(word: str, wanted: int = 0) -> str:
    """Accents syllable `wanted`, or the nearest after it that the length of the last allows."""
    nuclei = list(NUCLEUS.finditer(word.lower()))
    if not nuclei:
        return word
    last = len(nuclei) - 1
    # A final -αι or -οι counts as short, unless it is marked long as in the optative.
    ends_long = _LONG.search(nuclei[last][0]) and not word.endswith(("αι", "οι"))
    reach = 1 if ends_long and not word.endswith("*") else 2
    place = min(max(wanted, last - reach, 0), last)
    may_be_circumflex = place == last or (place == last - 1 and not ends_long)
    if place == last - 1 and word.endswith(("ξ", "ψ")) and nuclei[last][0][0] in "ιυ":
        may_be_circumflex = True
    accent = CIRCUMFLEX if may_be_circumflex and _LONG.search(nuclei[place][0]) else ACUTE
    end = nuclei[place].end()
    return word[:end] + accent + word[end:]


def join(stem: str, ending: str) -> str:
    """The accented word. The ending's own accent wins, then the stem's; else it is recessive."""
    if ending.startswith("°"):
        ending = ending[1:]
    if is_accented(ending):
        return unaccented(stem) + ending
    if ending.startswith("<"):
        return accented(unaccented(stem) + ending[1:])
    if ending.startswith("'"):
        return accented(stem + ending[1:], syllables(stem) - 1)
    if (place := accent_place(stem)) is not None:
        return accented(unaccented(stem) + ending, place)
    before, bar, _ = stem.rpartition("|")
    return accented(stem + ending, syllables(before) if bar else 0)


def could_be(typed: str, word: str) -> bool:
    """Whether every mark that was typed is on that letter of the word, as in monotonic spelling.

    Both are in NFC and have the same letters. An acute may stand for a circumflex.
    """
    for ours, theirs in zip(typed, word, strict=False):
        if ours != theirs and (marks := set(normalize("NFD", ours)[1:])):
            there = normalize("NFD", theirs)
            if not marks <= set(there + there.replace(CIRCUMFLEX, ACUTE)):
                return False
    return True


def same_but_for_length(first: str, second: str) -> bool:
    """Whether two words in NFC differ at most in the kind of accent on an α, ι or υ."""
    one, other = (_DOUBTFUL_ACCENT.sub(ACUTE, normalize("NFD", word)) for word in (first, second))
    return one == other
