"""The stems of verbs, from their principal parts."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from aegean.greek.morphology.affixes import augment, reduplicate, unaugmented
from aegean.greek.morphology.conjugations import PERFECT_CONSONANTS
from aegean.greek.morphology.formation import PART_ENDINGS, REGULAR_PARTS
from aegean.greek.morphology.paradigms import paradigm
from aegean.greek.morphology.spelling import (
    VOWELS,
    is_accented,
    nfd,
    syllables,
    unaccented,
    with_lengths,
    without_last,
)
from aegean.greek.morphology.stems import Stem
from aegean.greek.text.folding import MACRON
from aegean.letters import bare

SLOTS = tuple(PART_ENDINGS)
ALL_VOICES, NO_ACTIVE = "amep", "mep"


class Part(NamedTuple):
    """One principal part."""

    conjugation: str
    stem: str
    past: str = ""
    """The stem with its augment, if that is irregular."""
    voices: str = ALL_VOICES
    attic: bool = True
    known: bool = False
    """Whether a grammar or a text has it, rather than the rules alone."""

    @property
    def slot(self) -> str:
        """Which of the six parts it is."""
        tag = paradigm(self.conjugation)[0].tag
        tense, voice = tag[3], tag[5]
        if tense == "r":
            return "perfect" if voice == "a" else "perfect middle"
        return {"p": "present", "f": "future"}.get(tense, "passive" if voice == "p" else "aorist")

    def stems(self) -> Iterator[Stem]:
        name, slot = self.conjugation, self.slot
        stem = f"|{self.stem}" if slot.startswith("perfect") and name != "οἶδα" else self.stem
        yield Stem(stem, name, self.attic, self.voices)
        if slot != "future":
            # A perfect that starts with a vowel has its augment already (Smyth §444).
            has_augment = slot.startswith("perfect") and self.stem[0] in VOWELS
            past = self.past or (self.stem if has_augment else augment(self.stem))
            yield Stem(f"|{past}", f"+{name}", self.attic, self.voices)
            # Epic may drop any augment.
            yield Stem(stem, f"+{name}", False, self.voices)
        if slot == "passive":
            yield Stem(stem, "future-passive", self.attic)
        if slot == "perfect middle":
            consonant = name.removeprefix("perfect-middle").lstrip("-")
            sigma = PERFECT_CONSONANTS[consonant].split()[1] if consonant else "σ"
            if consonant not in ("λ", "ρ", "ν", "μν"):
                yield Stem(stem + sigma, "future-perfect", self.attic)


class Verb(NamedTuple):
    prefixes: tuple[str, ...]
    parts: tuple[Part, ...]
    cited: tuple[str, ...] = ()
    """The parts that are sure for this very lemma: each one's place, and `m` for its middle."""

    def stems(self) -> list[Stem]:
        return [stem for part in self.parts for stem in part.stems()]

    def respelt(self, old: str, new: str) -> "Verb":
        parts = (
            part._replace(stem=part.stem.replace(old, new), past=part.past.replace(old, new))
            for part in self.parts
        )
        return self._replace(parts=tuple(parts))


@cache
def _endings(slot: str) -> list[tuple[re.Pattern[str], bool, str, str]]:
    rules = []
    for rule in PART_ENDINGS[slot].split():
        ending, conjugation, *middle = rule.split(":")
        by_accent = slot == "future" and is_accented(nfd(ending))
        pattern = re.compile((nfd(ending) if by_accent else bare(ending)) + "$")
        rules.append((pattern, by_accent, conjugation, NO_ACTIVE if middle else ALL_VOICES))
    return rules


def _divide(slot: str, text: str, named: str) -> Part | None:
    for pattern, by_accent, conjugation, voices in _endings(slot):
        if found := pattern.search(text if by_accent else bare(text)):
            stem = unaccented(without_last(text, len(bare(found[0]))))
            if not stem:
                continue
            if conjugation == "contract-ε" and not syllables(stem):
                conjugation = "contract-ἑ"
            return Part(named or conjugation, stem, voices=voices)
    return None


def read_part(slot: str, text: str, present: str = "") -> Part | None:
    """A part from its first person, as `ἔλαβον`, given the present's stem.

    `ἔχω>εἰχ` adds an irregular augmented stem, `εἶδον<ἰδ` an unaugmented one, and `ζάω:contract-η`
    a conjugation. `δ-:ἔδωκα` gives the stem itself.
    """
    text, _, named = text.partition(":")
    word, sign, other = re.split("([<>]|$)", with_lengths(nfd(text)), maxsplit=1)
    part = Part(named, word[:-1]) if word.endswith("-") else _divide(slot, word, named)
    if part is None:
        return None
    if slot in ("aorist", "passive") and not word.endswith("-"):
        stem = other if sign == "<" else unaugmented(part.stem, present)
        return part._replace(stem=stem, past="" if augment(stem) == part.stem else part.stem)
    return part._replace(past=other)


@cache
def _regular_rows() -> list[tuple[re.Pattern[str], list[str]]]:
    rows = (line.split() for line in REGULAR_PARTS.strip().splitlines())
    return [(re.compile(ending + "$"), parts) for ending, *parts in rows]


def regular_parts(lemma: str) -> tuple[Part, ...]:
    """The parts that a simple verb has if it is regular. `lemma` may have long vowels marked."""
    word = with_lengths(nfd(lemma))
    present = read_part("present", word)
    if present is None:
        return ()
    active = re.sub(f"(ομαι|(?<=υ)μα?ι|(?<=υ{MACRON})μι)$", "ω", unaccented(word))
    for ending, row in _regular_rows():
        if found := ending.search(bare(active)):
            root = without_last(active, len(found[0]))
            return (present, *_regular(root, row, present))
    return (present,)


def _regular(root: str, row: list[str], present: Part) -> Iterator[Part]:
    for slot, endings in zip(SLOTS[1:], row, strict=True):
        if slot == "perfect" and present.voices == NO_ACTIVE:
            continue
        for ending in endings.split("/"):
            letters, _, named = ending.partition(":")
            word = (root + nfd(letters)).replace(MACRON * 2, MACRON)
            if slot.startswith("perfect"):
                word = reduplicate(word)
            part = _divide(slot, word, named) if ending != "-" else None
            if part:
                yield part._replace(voices=present.voices)
