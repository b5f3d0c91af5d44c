"""Attested words that would fit a broken one."""

import re
import unicodedata
from collections import Counter, defaultdict
from typing import NamedTuple

from aegean.analysis import units
from aegean.analysis.haystack import Haystack
from aegean.analysis.material import (
    Material,
    Statuses,
    broken_ends,
    citation,
    documents_of,
    status_set,
)
from aegean.analysis.rows import Rows
from aegean.analysis.spelling import Spelling, has_wildcard
from aegean.corpus import Document
from aegean.errors import InputError
from aegean.evidence import Exploratory, Fact
from aegean.tokens import ReadingStatus, TokenKind

EXAMPLES = 3

# One editor's guess is no evidence for another.
_READ = frozenset({ReadingStatus.CERTAIN, ReadingStatus.UNCLEAR})
_LACUNA = re.compile(r"\[([^\[\]]*)\]")
_DOTS = ".•·"


class Candidate(NamedTuple):
    broken: str
    word: str
    tokens: int
    same_site: int
    """How many of those are from the site of the broken word's document."""
    attested: str


def _pattern(broken: str, spelling: Spelling) -> str:
    """The search pattern for a word as an edition prints it."""
    one, many = ("-*-", "-**-") if spelling.syllabic else ("?", "*")

    def gap(found: re.Match[str]) -> str:
        inside = "".join(found[1].split())
        if inside and not inside.strip(_DOTS):
            return one * len(inside)
        is_open = not inside.strip("-–—…") or any(map(str.isdigit, inside[-1:]))
        return many if is_open else one * len(spelling.signs(inside))

    undotted = unicodedata.normalize("NFD", broken).replace("\u0323", "")
    pattern = _LACUNA.sub(gap, undotted.strip()).replace("•", one)
    # A hyphen at a break says that at least one sign is lost there.
    pattern = re.sub(r"^\](-?)", lambda found: many + one * len(found[1]), pattern)
    pattern = re.sub(r"(-?)\[$", lambda found: one * len(found[1]) + many, pattern)
    pattern = re.sub("-+", "-", re.sub(r"[\[\]]", many, pattern)).strip("-")
    if not has_wildcard(pattern):
        example = "KU-[.]-RO, ]-RO or KU-[" if spelling.syllabic else "λό[..]ς, ]γος or λόγ["
        raise InputError(f"{broken!r} shows no break; mark it as in {example}")
    return pattern


def candidates(
    corpus: Material,
    broken: str | None = None,
    limit: int = 10,
    *,
    on: Document | None = None,
    statuses: Statuses = None,
) -> Exploratory[Rows[Candidate]]:
    """Whole words of the corpus that fit a broken one, such as `KU-[.]-RO` or `]-RO`.

    Those from the site of the document that it is `on` come first, then the commonest. With no
    word, each broken word of that document is tried.
    """
    stack = Haystack(documents_of(corpus))
    places: dict[str, list[int]] = defaultdict(list)
    for position, word in enumerate(units.whole_words(stack, status_set(statuses, _READ))):
        if word:
            places[word].append(position)
    site, numbers = on.meta.site if on else "", stack.units("document")

    def candidate(printed: str, word: str) -> Candidate:
        found = [(stack.documents[numbers[p]], stack.tokens[p]) for p in places[word]]
        sites = Counter(document.meta.site for document, _ in found)
        cited = ", ".join(dict.fromkeys(citation(*each) for each in found[:EXAMPLES]))
        return Candidate(printed, word, len(found), sites[site] if site else 0, cited)

    rows = Rows(Candidate, ())
    for printed, pattern in _patterns(broken, on, stack.spelling).items():
        fitting = [candidate(printed, word) for word in stack.spelling.select(pattern, places)]
        rows += sorted(fitting, key=lambda row: (-row.same_site, -row.tokens, row.word))[:limit]
    facts = (
        Fact(f"{len(places):,} distinct words that are read whole were tried", "corpus"),
        Fact("ranked by count at the same site, then anywhere; the lost word may be new", "method"),
    )
    return Exploratory(rows, "restoration", facts)


def _patterns(broken: str | None, on: Document | None, spelling: Spelling) -> dict[str, str]:
    if broken is not None:
        return {broken: _pattern(broken, spelling)}
    if on is None:
        raise InputError("give a broken word, or the document whose broken words are meant")
    patterns = {}
    for token in on.tokens:
        start, end = broken_ends(token)
        if token.kind is TokenKind.WORD and (start or end or "•" in token.form):
            patterns[token.text] = _pattern("]" * start + token.form + "[" * end, spelling)
    return patterns
