"""How a headword inflects: its entries in the lexicon, and those that an unknown word suggests."""

from collections.abc import Callable, Iterator

from aegean.greek.morphology.affixes import attach, breathe, divisions
from aegean.greek.morphology.lexicon import Lexicon
from aegean.greek.morphology.nominals import Nominal
from aegean.greek.morphology.spelling import (
    VOWELS,
    accented,
    nfd,
    syllables,
    unaccented,
    without_last,
    written,
)
from aegean.greek.morphology.verbs import Part, Verb, regular_parts
from aegean.greek.text.folding import ROUGH, SMOOTH
from aegean.letters import bare

Entry = Nominal | Verb


def _flag(value: bool) -> str:
    return "" if value else "x"


def pack_nominal(entry: Nominal, lemma: str) -> str:
    nominative = "" if entry.nominative == nfd(lemma) else entry.nominative
    items = (entry.pos, entry.model, entry.genders, nominative, entry.stem)
    return ",".join((*items, _flag(entry.attic), _flag(entry.known))).rstrip(",")


def pack_verb(prefixes: tuple[str, ...], base: str, cited: tuple[str, ...]) -> str:
    return ",".join(("v", "+".join(prefixes), base if prefixes else "", "+".join(cited))).rstrip(
        ","
    )


def pack_parts(parts: tuple[Part, ...]) -> str:
    return " ".join(",".join((*p[:4], _flag(p.attic), _flag(p.known))) for p in parts)


def parts_of(lexicon: Lexicon, base: str) -> tuple[Part, ...]:
    """The principal parts of a simple verb."""
    rows = (packed.split(",") for packed in (lexicon.tables["verbs"].get(base) or "").split())
    parts = tuple(
        Part(name, stem, past, voices, not a, not k) for name, stem, past, voices, a, k in rows
    )
    return parts or regular_parts(base)


def entries(lexicon: Lexicon, lemma: str) -> Iterator[Entry]:
    """A headword's entries, the commonest first. Words that do not inflect have none."""
    for packed in (lexicon.headwords.table.get(lemma) or "").split(";")[1:]:
        pos, first, second, third, stem, rare, unsure, *_ = (packed + ",,,,,,").split(",")
        if pos == "v":
            yield Verb(_items(first), parts_of(lexicon, second or lemma), _items(third))
        elif first:
            yield Nominal(pos, first, second, third or nfd(lemma), stem, not rare, not unsure)


def _items(packed: str) -> tuple[str, ...]:
    return tuple(packed.split("+")) if packed else ()


def last_letters(word: str, count: int, breathing: str) -> str:
    """The end of a word in NFD, as a word of its own: with a breathing, if it needs one."""
    rest = word[len(without_last(word, count)) :]
    if rest[0] == "ρ":
        return "ρ" + ROUGH + rest[1:]
    return (
        breathe(breathing + rest.replace("\u0308", "", rest[1:2] == "\u0308"))
        if rest[0] in VOWELS
        else rest
    )


def compounds(lemma: str, is_verb: Callable[[str], bool]) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each way to spell a verb as prepositions and a base, the fewest prepositions first."""
    word, key = unaccented(nfd(lemma)), bare(lemma)
    for prefixes, rest in sorted(divisions(key), key=lambda division: len(division[0])):
        bases = [last_letters(word, len(rest), breathing) for breathing in (SMOOTH, ROUGH)]
        fitting = [
            written(accented(base))
            for base in bases
            if syllables(base) > 1 and bare("".join(attach(prefixes, base))) == key
        ]
        if fitting:
            yield prefixes, next(filter(is_verb, fitting), fitting[0])
