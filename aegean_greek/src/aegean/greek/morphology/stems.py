"""A stem and the paradigm that it takes: the unit from which every form is made."""

from collections.abc import Iterator
from typing import NamedTuple

from aegean.greek.morphology.affixes import breathe, with_prefixes
from aegean.greek.morphology.paradigms import paradigm
from aegean.greek.morphology.spelling import BREATHINGS, join, written


class Form(NamedTuple):
    tag: str
    text: str
    attic: bool


class Stem(NamedTuple):
    text: str
    paradigm: str
    attic: bool = True
    voices: str = "amep"
    """The voices in which the verb uses this stem, by their letters in a tag."""

    def forms(self, prefixes: tuple[str, ...] = ()) -> Iterator[Form]:
        for tag, ending, attic in paradigm(self.paradigm):
            if tag[5] in self.voices or tag[5] == "-":
                yield Form(tag, spell(prefixes, self.text, ending), attic and self.attic)


def spell(prefixes: tuple[str, ...], stem: str, ending: str) -> str:
    """The word as it is written."""
    if not ending and not prefixes:
        return written(stem)
    if prefixes:
        return written(join(*with_prefixes(prefixes, stem, ending)))
    if stem.lstrip("|") in BREATHINGS:
        return written(breathe(stem.lstrip("|") + join("", ending)))
    return written(join(stem, ending))
