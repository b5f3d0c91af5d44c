"""Expands the tables of endings into cells. Inflection and analysis both work from these."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from aegean.greek.morphology import conjugations as verbs
from aegean.greek.morphology.declensions import DECLENSIONS
from aegean.greek.morphology.spelling import (
    accent_place,
    is_accented,
    join,
    nfd,
    unaccented,
    with_lengths,
)
from aegean.greek.text.folding import ACUTE, CIRCUMFLEX, MACRON


class Cell(NamedTuple):
    tag: str
    ending: str
    attic: bool = True


# The number and cases of each place in a declension.
PLACES = ["sn", "sg", "sd", "sa", "sv", "dnav", "dgd", "pnv", "pg", "pd", "pa"]
_PERSONS = ["1s", "2s", "3s", "2d", "3d", "1p", "2p", "3p"]
_PAST_TENSE = {"p": "i", "r": "l", "a": "a"}


def variants(cell: str) -> Iterator[tuple[str, bool]]:
    """Each ending that a cell of a table lists, and whether it is Attic."""
    attic, _, other = nfd(cell).replace("_", " ").partition("~")
    for group, is_attic in ((attic, True), (other, False)):
        for ending in group.split("/"):
            if ending not in ("", "-"):
                yield ending.removesuffix("(ν)"), is_attic
                if ending.endswith("(ν)"):
                    yield ending.replace("(ν)", "ν"), is_attic


def declined(endings: str, template: str) -> Iterator[Cell]:
    """The cells of a declension, tagged by filling number and case into `template`."""
    row = endings.split()
    for place, cell in zip(PLACES, row, strict=True):
        number, cases = place[0], place[1:]
        for ending, attic in variants(cell):
            for case in cases:
                # A word without a vocative singular has none in the other numbers.
                if case != "v" or row[4] != "-":
                    yield Cell(template.format(number, case), ending, attic)


def _on_accented_stem(ending: str) -> str:
    return ending[1:] if ending.startswith("!") else unaccented(with_lengths(ending))


def _declension(model: str, accent: str, template: str) -> Iterator[Cell]:
    """`accent` says where the word has it: on the `stem` or, where it can, on the `end`."""
    for tag, ending, attic in declined(DECLENSIONS[model], template):
        if ending != "?":
            on_stem = accent == "stem"
            ending = _on_accented_stem(ending) if on_stem else ending.removeprefix("!")
            yield Cell(tag, ending.replace("=", ""), attic)


def _suffixed(suffix: str, model: str, template: str) -> Iterator[Cell]:
    """A participle's stem, declined."""
    for tag, ending, attic in _declension(model, "stem", template):
        if is_accented(ending):
            yield Cell(tag, unaccented(with_lengths(suffix)).lstrip("'") + ending, attic)
        elif is_accented(suffix):
            yield Cell(tag, join(with_lengths(suffix), ending), attic)
        else:
            yield Cell(tag, suffix + ending, attic)


def _participle(row: str, template: str) -> Iterator[Cell]:
    masculine, feminine, neuter = (template.replace("G", gender) for gender in "mfn")
    if " " not in row:
        for model, tags in (("λόγος", masculine), ("φίλη", feminine), ("δῶρον", neuter)):
            yield from _suffixed(nfd(row), model, tags)
        return
    nominative, neuter_nominative, stem, feminine_stem = nfd(row).split()
    dative = feminine_stem if stem.endswith("ντ") else stem[:-1] + "σ"
    for tags, model, own, cases in (
        (masculine, "φύλαξ", nominative, "nv"),
        (neuter, "σῶμα", neuter_nominative, "nav"),
    ):
        yield from (Cell(tags.format("s", case), own) for case in cases)
        yield from _suffixed(stem, model, tags)
        yield from (Cell(tags.format("p", "d"), dative + ending) for ending in ("ι", "ιν"))
    yield Cell(masculine.format("s", "a"), stem + "α")
    yield from _suffixed(feminine_stem, "δόξα" if feminine_stem[-1] == "σ" else "μοῖρα", feminine)


def _conjugated(rows: verbs.Rows, tense: str, voices: str) -> Iterator[Cell]:
    """`voices` has the letters for the active's rows and the middle's; `-` leaves those out."""
    for name, row in rows.items():
        mood, voice = name[0], voices[name[1] == "m"]
        if voice == "-" or (tense in "ft" and mood in "xsm"):
            continue
        if mood == "p":
            yield from _participle(row, f"v-{{}}{tense}p{voice}G{{}}-")
            continue
        parse = f"{_PAST_TENSE[tense]}i{voice}" if mood == "x" else f"{tense}{mood}{voice}"
        for person, cell in zip(["--"] if mood == "n" else _PERSONS, row.split(), strict=True):
            yield from (Cell(f"v{person}{parse}---", *variant) for variant in variants(cell))


_DUMMY = "τετ"


def _contracted(vowel: str, ending: str) -> str | None:
    """The ending with the stem's vowel in it, accented if either part was (Smyth §171)."""
    word = join(_DUMMY + vowel.replace("ἑ", "ε"), ending)
    place = (accent_place(word) or 0) - 1
    plain = unaccented(ending.lstrip("'"))
    for rule in nfd(verbs.CONTRACTIONS[vowel]).split():
        start, _, result = rule.partition(":")
        if plain.startswith(start):
            rest = plain.removeprefix(start).removeprefix(MACRON)
            if start == "εε":  # Counted as the one syllable that it is in -ειν.
                return result + CIRCUMFLEX + rest
            if place in (0, 1):
                return result + (ACUTE if place else CIRCUMFLEX) + rest
            return result + (rest if place < 0 else word[-len(rest) - 1 :])
    return None


def _contract(vowel: str, tense: str, voices: str) -> Iterator[Cell]:
    stem_vowel = vowel.replace("ἑ", "ε")
    for tag, ending, attic in _conjugated(verbs.BEFORE_CONTRACTION, tense, voices):
        if vowel == "ἑ" and re.match("οιη", ending):
            continue
        contracted = _contracted(vowel, ending)
        if contracted and not re.match("ε[αου]", ending):
            yield Cell(tag, contracted, attic)
            if vowel == "ε" and re.match("'?ο(?!ι)", ending):
                yield Cell(tag, "ευ" + contracted[2:], False)
        if stem_vowel != "η" and not ending.startswith("οιη"):
            open_ending = stem_vowel + ending.replace("εεν", "ειν")
            if "'" in open_ending:
                open_ending = join(stem_vowel, ending)
            yield Cell(tag, open_ending, attic and contracted is None)


def _perfect_middle(consonant: str) -> Iterator[Cell]:
    before_mu, before_sigma, before_tau, for_sigma_theta, ionic = verbs.PERFECT_CONSONANTS[
        consonant
    ].split()
    changes = {"μ": before_mu, "σθ": for_sigma_theta, "σ": before_sigma, "τ": before_tau}
    for tag, ending, attic in _conjugated(verbs.PERFECT_MIDDLE, "r", "-e"):
        if ending.startswith("ντ"):
            be = "εἰσί(ν)" if tag[3] == "r" else "ἦσαν"
            cell = f"{before_mu}ένοι_{be}" + (f"/{ionic}α{ending[1:]}" if ionic != "-" else "")
            yield from (Cell(tag, *variant) for variant in variants(cell))
        else:
            yield Cell(tag, re.sub("σθ|[μστ]", lambda m: changes[m[0]], ending, count=1), attic)


_PLAIN = {
    "thematic": (verbs.THEMATIC, "p", "ae"),
    "future": (verbs.THEMATIC, "f", "am"),
    "ἔσομαι": (verbs.FUTURE_OF_BE, "f", "-m"),
    "aorist1": (verbs.FIRST_AORIST, "a", "am"),
    "aorist2": (verbs.SECOND_AORIST, "a", "am"),
    "aorist-η": (verbs.AORIST_IN_ETA, "a", "a-"),
    "passive-θη": (verbs.AORIST_IN_THETA, "a", "p-"),
    "passive-η": (verbs.AORIST_IN_ETA, "a", "p-"),
    "perfect": (verbs.PERFECT, "r", "a-"),
    "perfect-short": (verbs.SHORT_PERFECT, "r", "a-"),
    "perfect-middle": (verbs.PERFECT_MIDDLE, "r", "-e"),
    **{name: (rows, "p", "ae") for name, rows in verbs.ATHEMATIC_PRESENTS.items()},
    **{name: (rows, "a", "am") for name, rows in verbs.ATHEMATIC_AORISTS.items()},
    **{
        name: (rows, "r" if name == "οἶδα" else "p", "a-")
        for name, rows in verbs.WHOLE_FORMS.items()
    },
}


def _conjugation(name: str) -> Iterator[Cell]:
    if name in ("future-passive", "future-perfect"):
        tense, voices, suffix = ("f", "-p", "ησ") if name.endswith("passive") else ("t", "-e", "")
        cells = _conjugated(verbs.THEMATIC, tense, voices)
        return (cell._replace(ending=suffix + cell.ending) for cell in cells)
    if name in _PLAIN:
        return _conjugated(*_PLAIN[name])
    kind, _, letter = name.rpartition("-")
    if kind == "perfect-middle":
        return _perfect_middle(letter)
    return _contract(letter, *{"contract": ("p", "ae"), "future": ("f", "am")}[kind])


def _derived(suffix: str) -> Iterator[Cell]:
    if suffix.endswith("ς"):
        yield Cell("d--------", suffix)
        return
    for letters, degree, feminine in (("ερ", "c", "ἀξία"), ("ατ", "s", "φίλη")):
        for model, gender in (("λόγος", "m"), (feminine, "f"), ("δῶρον", "n")):
            yield from _suffixed(suffix + letters, model, f"a-{{}}---{gender}{{}}{degree}")


def is_past(tag: str) -> bool:
    """Whether a form with this tag takes the augment."""
    return tag[4] == "i" and tag[3] in "ial"


@cache
def paradigm(name: str) -> tuple[Cell, ...]:
    """The cells that one stem takes. The names are:

    - `aorist1`, a conjugation's cells that have no augment; and `+aorist1`, those that have;
    - `λόγος,stem,n-{}---m{}-`: a declension, the accent's place, and a template of its tags;
    - `-ώτ`, the comparative and superlative with this suffix; and `-ως`, an adverb;
    - `=n-s---mn-,n-s---mv-`: the tags of a stem that is a whole word.
    """
    if name.startswith("="):
        return tuple(Cell(tag, "") for tag in name[1:].split(","))
    if name.startswith("-"):
        return tuple(_derived(nfd(name[1:])))
    if "," in name:
        return tuple(_declension(*name.split(",")))
    return tuple(c for c in _whole(name.lstrip("+")) if is_past(c.tag) == name.startswith("+"))


@cache
def _whole(conjugation: str) -> tuple[Cell, ...]:
    return tuple(dict.fromkeys(_conjugation(conjugation)))
