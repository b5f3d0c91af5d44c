"""Finds the stems and endings that can make a form, and spells each pair to check it."""

from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import normalize

from aegean.greek.morphology.affixes import attach, divisions, usual
from aegean.greek.morphology.lexicon import Lexicon
from aegean.greek.morphology.spelling import accented, unaccented, written
from aegean.greek.morphology.stems import spell
from aegean.greek.text.folding import SMOOTH
from aegean.greek.text.memo import Memo
from aegean.letters import bare

# Scores are rough logarithms of frequency. These lower them.
_NOT_ATTIC = 4.0
_UNLISTED_COMPOUND = 6.0
_LONGEST_ENDING = 13


class Parse(NamedTuple):
    score: float
    form: str
    """As the paradigm spells it. Only its bare letters are sure to be those that were asked for."""
    lemma: str
    tag: str
    attic: bool
    is_headword: bool


class _Class(NamedTuple):
    """What a stem inflects by."""

    bar: str
    paradigms: dict[str, bool]
    """By number, and whether the stem is Attic in each."""
    is_verb: bool
    voices: str


# For each paradigm's number: an ending's spelling, a tag, whether it is Attic, and the tag's score.
_Cells = dict[str, list[tuple[str, str, bool, float]]]


class Parser:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._stems = lexicon.tables["stems"]
        self._ending_keys = frozenset(lexicon.notes["endings"].split(" "))
        self._endings = Memo(self._unpack_ending)
        self._classes = Memo(self._unpack_class)

    def _unpack_ending(self, key: str) -> _Cells:
        cells: _Cells = {}
        scores = self._lexicon.notes["tags"]
        for cell in (self._lexicon.tables["endings"].get(key) or "").split(" "):
            ending, tag, rare, *paradigms = cell.split(",")
            unpacked = (ending, tag, not rare, scores.get(tag, 0.0))
            for paradigm in paradigms:
                cells.setdefault(paradigm, []).append(unpacked)
        return cells

    def _unpack_class(self, code: str) -> _Class:
        bar, voices, *members = (self._lexicon.tables["classes"].get(code) or "").split(",")
        paradigms = {member.rstrip("x"): not member.endswith("x") for member in members}
        return _Class(bar, paradigms, bool(voices), voices + "-")

    def parses(self, key: str) -> list[Parse]:
        """Every cell whose bare letters are `key`, the likeliest first."""
        ends = [key[cut:] for cut in range(max(len(key) - _LONGEST_ENDING, 0), len(key) + 1)]
        ends = [end for end in ends if end in self._ending_keys]
        found: list[Parse] = []
        for prefixes, rest in [((), key), *divisions(key)]:
            for end in ends:
                if len(end) <= len(rest):
                    stem = rest[: len(rest) - len(end)]
                    found += self._match(prefixes, stem, end, False)
                    if stem[:1] == "ε" and stem[1:]:
                        found += self._match(prefixes, stem[1:], end, True)
        found.sort(reverse=True)
        return found

    def _match(self, prefixes: tuple[str, ...], key: str, end: str, augmented: bool) -> list[Parse]:
        """`augmented` stems had an ἐ- before `key`. The index has the other augments."""
        found: list[Parse] = []
        for word, value in self._stems.like(key):
            code, lemma, weight, *marked = value.split(" ")
            kind = self._classes[code]
            if not kind.is_verb and (prefixes or augmented):
                continue
            cells = self._endings[end]
            if shared := kind.paradigms.keys() & cells.keys():
                stem = marked[0] if marked else normalize("NFD", word)
                if augmented and stem[0] in "αεηιουωρ":
                    continue
                stem = f"|ε{SMOOTH}{stem}" if augmented else kind.bar + stem
                forms = list(_spelled(prefixes, stem, kind, shared, cells, augmented))
                if forms:
                    name, score, is_headword = self._headword(prefixes, lemma, weight)
                    found += [
                        Parse(score + own, form, name, tag, attic, is_headword)
                        for own, form, tag, attic in forms
                    ]
        return found

    def _headword(
        self, prefixes: tuple[str, ...], base: str, weight: str
    ) -> tuple[str, float, bool]:
        """The lemma, its score, and whether it is real. A base found only in compounds has no weight."""
        if not prefixes:
            return base, float(weight or -_UNLISTED_COMPOUND), bool(weight)
        plain = unaccented(normalize("NFD", base))
        for spelling in dict.fromkeys([usual(prefixes), prefixes]):
            compound = "".join(attach(spelling, plain))
            for lemma, value in self._lexicon.headwords.table.like(bare(compound)):
                if ";v" in value:
                    return lemma, frequency_score(int(value.partition(";")[0] or 0)), True
        guess = written(accented("".join(attach(usual(prefixes), plain))))
        return guess, float(weight or 0) / 2 - _UNLISTED_COMPOUND * len(prefixes), False


def _spelled(
    prefixes: tuple[str, ...],
    stem: str,
    kind: _Class,
    shared: set[str],
    cells: _Cells,
    augmented: bool,
) -> Iterator[tuple[float, str, str, bool]]:
    forms: dict[str, str] = {}
    for paradigm in shared:
        for ending, tag, attic, score in cells[paradigm]:
            if tag[5] in kind.voices and (not augmented or tag[3:5] in ("ii", "ai", "li")):
                form = forms.get(ending) or forms.setdefault(ending, spell(prefixes, stem, ending))
                attic = attic and (augmented or kind.paradigms[paradigm])
                yield score - (0 if attic else _NOT_ATTIC), form, tag, attic


def frequency_score(count: int) -> float:
    return count.bit_length() * 0.7
