"""Quick tests, by bare letters, of whether a stem explains a form."""

from collections.abc import Iterable
from functools import cache

from aegean.greek.morphology.paradigms import Cell, paradigm
from aegean.greek.morphology.spelling import nfd
from aegean.greek.morphology.stems import Stem
from aegean.greek.text.folding import MACRON
from aegean.letters import bare


def key_of(text: str) -> str:
    """The bare letters of a stem or an ending."""
    return bare(text).strip("|'°<*")


def agree(seen: str, cell: str) -> bool:
    """Whether a treebank's tag has a cell's features, apart from part of speech and degree."""
    voices = {seen[5], cell[5]}
    return (
        seen[1:5] == cell[1:5]
        and seen[7] == cell[7]
        and seen[6] in (cell[6], "?")
        and (len(voices) == 1 or ("e" in voices and voices < set("emp")))
    )


@cache
def endings_for(name: str, tag: str, attic_only: bool = False) -> frozenset[str]:
    cells = _by_parse(name).get(tag[1:5] + tag[7], ())
    return frozenset(
        key_of(ending)
        for own, ending, attic in cells
        if agree(tag, own) and (attic or not attic_only)
    )


@cache
def _by_parse(name: str) -> dict[str, list[Cell]]:
    cells: dict[str, list[Cell]] = {}
    for cell in paradigm(name):
        cells.setdefault(cell.tag[1:5] + cell.tag[7], []).append(cell)
    return cells


def explains(
    stems: Iterable[tuple[str, Stem]], key: str, tag: str, attic_only: bool = False
) -> bool:
    """`stems` come each with its key."""
    return any(
        key.startswith(start) and key[len(start) :] in endings_for(stem.paradigm, tag, attic_only)
        for start, stem in stems
    )


@cache
def _all_endings(name: str) -> frozenset[str]:
    return frozenset(key_of(cell.ending) for cell in paradigm(name) if cell.attic)


def spells(stems: Iterable[tuple[str, Stem]], key: str) -> bool:
    """Whether any Attic cell of these stems has these letters."""
    return any(
        stem.attic and key.startswith(start) and key[len(start) :] in _all_endings(stem.paradigm)
        for start, stem in stems
    )


def keyed(stems: Iterable[Stem]) -> list[tuple[str, Stem]]:
    return [(key_of(stem.text), stem) for stem in stems]


def lengthened(lemma: str, places: Iterable[int]) -> str:
    """A word in NFC, in NFD with a macron on each α, ι or υ at these places."""
    long, key = set(places), bare(lemma)
    letters = (
        letter + MACRON if place in long and key[place] in "αιυ" else letter
        for place, letter in enumerate(lemma)
    )
    return nfd("".join(letters))
