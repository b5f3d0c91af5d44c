"""Guesses at a word that no headword explains, by analogy with rare words that end like it."""

import re
from collections.abc import Iterator

from aegean.greek.morphology.affixes import attach, divisions
from aegean.greek.morphology.analysis import Analysis, Source, reading
from aegean.greek.morphology.lexicon import Lexicon
from aegean.greek.morphology.spelling import (
    NUCLEUS,
    VOWELS,
    accent_place,
    accented,
    nfd,
    syllables,
    unaccented,
    without_last,
    written,
)
from aegean.greek.text.folding import ACUTE, CIRCUMFLEX, SMOOTH
from aegean.letters import bare

LETTERS = 6
_PAST = re.compile(",v..[ia]i")


def accent_from_end(word: str) -> int:
    """0 for the last syllable; 3 for a circumflex there; 4 for no accent."""
    place = accent_place(word)
    if place is None:
        return 4
    from_end = min(syllables(word) - 1 - place, 2)
    return 3 if from_end == 0 and CIRCUMFLEX in word else from_end


def analogy_keys(word: str, any_accent: bool = False) -> list[str]:
    """A word's last letters, with its capital and accent: the longest first. It is in NFD."""
    key = bare(word)
    mark = f"{int(word[0].isupper())}{4 if any_accent else accent_from_end(word)}"
    return [key[-length:] + mark for length in range(min(LETTERS, len(key) - 1), 0, -1)]


def without_augment(word: str) -> str:
    """An unaccented past indicative without its augment, as far as that can be undone."""
    for prefixes, rest in [*divisions(bare(word), 2), ((), bare(word))]:
        if len(rest) > 3 and rest[0] in "εηω":
            own = word[len(without_last(word, len(rest) - 1)) :]
            if rest[0] == "ε" and rest[1] in VOWELS:
                continue
            start = {"η": "α" + SMOOTH, "ω": "ο" + SMOOTH}.get(rest[0], "")
            return "".join(attach(prefixes, start + own))
    return word


def apply_analogy(word: str, cut: int, suffix: str, accent: int, tag: str) -> str:
    """The lemma that a word in NFD has, if it is like those from which the rule was learned."""
    plain = unaccented(word)
    if tag[3:5] in ("ii", "ai"):
        plain = without_augment(plain)
    lemma = without_last(plain, cut).replace("ς", "σ") + suffix
    nuclei = list(NUCLEUS.finditer(lemma.lower()))
    if accent == 4 or not nuclei:
        return written(lemma)
    if accent in (0, 3):
        end = nuclei[-1].end()
        return written(lemma[:end] + (CIRCUMFLEX if accent else ACUTE) + lemma[end:])
    return written(accented(lemma, max(len(nuclei) - 1 - accent, 0)))


def guesses(lexicon: Lexicon, form: str) -> Iterator[Analysis]:
    """Readings by the longest ending that is known."""
    word = nfd(form)
    for key in analogy_keys(word):
        value = lexicon.tables["analogies"].get(key)
        rules = (value or "").split()
        if word.startswith(f"ε{SMOOTH}") and not divisions(bare(word)):  # Likely an augment
            rules.sort(key=lambda rule: not _PAST.search(rule))
        for rule in rules:
            cut, suffix, accent, *tags = rule.split(",")
            if int(cut) < len(form):
                lemma = apply_analogy(word, int(cut), suffix, int(accent), tags[0])
                yield from (reading(lemma, tag, Source.GUESS) for tag in tags)
        if value:
            return
