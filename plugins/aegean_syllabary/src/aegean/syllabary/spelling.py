"""Spells Greek words in a syllabary, by rules that each script supplies as data.

A word passes through the rules in order. Each rule rewrites every match of its pattern in one or
more ways, each at a cost, and the cheapest complete spellings come first.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

import attrs

from aegean.errors import InputError

VOWELS = "αεηιουω"
CONSONANTS = "βγδζθκλμνξπρστφχψϝ"
LONGEST_WORD = 60
BEAM = 40
"""How many partial spellings go on from one rule to the next."""

_ROUGH, _DIAERESIS, _SUBSCRIPT = "\u0314", "\u0308", "\u0345"
_LETTERS = str.maketrans(
    {"ς": "σ", "ϲ": "σ", "ϛ": "ϝ", "ͷ": "ϝ", "w": "ϝ", "f": "ϝ", "v": "ϝ", "y": "j", "ϳ": "j"}
    | dict.fromkeys("*-’'ʼ᾽")
)
_ROUGH_START = re.compile(f"^([{VOWELS}]{{1,2}}){_ROUGH}", re.MULTILINE)
# A diaeresis on a second vowel, or an accent or breathing on a first, shows two syllables.
_HIATUS = re.compile(
    f"(?<=[αεηοω])[\u0300\u0301\u0313]+(?=[ιυ](?!{_DIAERESIS}))|(?<=[{VOWELS}])[\u0300-\u0314]*"
    f"(?=[ιυ]{_DIAERESIS})"
)
_MARKS = re.compile("[\u0300-\u036f]+")
_SIGN = re.compile("<.*?>|[^aeiou<]*[aeiou]|[^<]+")
_WORD = re.compile(f"[{VOWELS}{CONSONANTS}hj.]+")


class Rule(NamedTuple):
    """`pattern` may write `V` for any Greek vowel and `C` for any consonant."""

    name: str
    pattern: str
    outcomes: Mapping[str, float]
    """Each replacement with its cost, 0 for the usual one. `{0}` is the match, `{1}` a group."""


class Spelling(NamedTuple):
    text: str
    cost: float
    rules: tuple[str, ...]
    """The rules at which it took an unusual turn."""


def sounds(greek: str) -> str:
    """Small letters without accents, with `h` for a rough breathing and `.` at a hiatus."""
    letters = unicodedata.normalize("NFKD", greek.lower().translate(_LETTERS))
    letters = _ROUGH_START.sub(r"h\1", letters).replace(_SUBSCRIPT, "ι")
    return _MARKS.sub("", _HIATUS.sub(".", letters))


@attrs.frozen(slots=False, eq=False, repr=False)
class Orthography:
    rules: Sequence[Rule]
    """They leave Greek letters in open syllables, and in `<>` any sign that is more than that."""
    series: Mapping[str, str]
    """For each Latin letter of the signs' labels, the letters that it writes."""
    signs: frozenset[str]

    @cached_property
    def _latin(self) -> dict[int, str]:
        pairs = ((letter, latin) for latin, letters in self.series.items() for letter in letters)
        return str.maketrans({".": "", "h": "", **dict(pairs)})

    def _in_signs(self, word: str) -> str:
        return "-".join(sign.strip("<>") for sign in _SIGN.findall(word.translate(self._latin)))

    @cached_property
    def _compiled(self) -> list[tuple[Rule, re.Pattern[str]]]:
        classes = {"V": f"[{VOWELS}]", "C": f"[{CONSONANTS}qj]"}
        return [
            (rule, re.compile(re.sub("[VC]", lambda name: classes[name[0]], rule.pattern)))
            for rule in self.rules
        ]

    def ranked(self, greek: str) -> list[Spelling]:
        """Every spelling that the search keeps, cheapest first."""
        word = sounds(greek.strip()[: LONGEST_WORD * 4])
        if not _WORD.fullmatch(word) or not re.search("[α-ωϝ]", word) or len(word) > LONGEST_WORD:
            raise InputError(
                f"{greek[:LONGEST_WORD]!r} is not one Greek word of up to {LONGEST_WORD} letters"
            )
        beam = [Spelling(word, 0, ())]
        for rule, pattern in self._compiled:
            if any(pattern.search(each.text) for each in beam):
                beam = _cheapest([new for each in beam for new in _apply(rule, pattern, each)])
        divided = (each._replace(text=self._in_signs(each.text)) for each in beam)
        return _cheapest([each for each in divided if self.signs >= set(each.text.split("-"))])

    def spellings(self, greek: str, limit: int = 10) -> list[str]:
        """How the script might write a Greek word, likeliest first. Accents are optional."""
        if found := self.ranked(greek):
            return [spelling.text for spelling in found[: max(limit, 0)]]
        raise InputError(f"{greek!r} cannot be written in syllables")


def _apply(rule: Rule, pattern: re.Pattern[str], spelling: Spelling) -> Iterator[Spelling]:
    text, end = spelling.text, 0
    partial = [spelling._replace(text="")]
    for match in pattern.finditer(text):
        kept, end = text[end : match.start()], match.end()
        outcomes = [(_expand(new, match), cost) for new, cost in rule.outcomes.items()]
        partial = [
            Spelling(done + kept + new, so_far + cost, (*rules, rule.name) if cost else rules)
            for done, so_far, rules in partial
            for new, cost in outcomes
        ]
        if len(partial) > BEAM:
            partial = _cheapest(partial)
    return (Spelling(done + text[end:], cost, rules) for done, cost, rules in partial)


def _expand(template: str, match: re.Match[str]) -> str:
    return template.format(match[0], *match.groups("")) if "{" in template else template


def _cheapest(spellings: list[Spelling]) -> list[Spelling]:
    best: dict[str, Spelling] = {}
    for spelling in sorted(spellings, key=itemgetter(1)):
        best.setdefault(spelling.text, spelling)
    return list(best.values())[:BEAM]
