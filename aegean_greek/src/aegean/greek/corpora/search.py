"""Finds editions by author or title: in English, Latin or Greek, abbreviated or misspelt."""

import difflib
import re
from functools import cache

from aegean.errors import unknown
from aegean.greek.corpora import names
from aegean.greek.corpora.editions import COLLECTIONS, URN_PREFIX, Edition, all_editions
from aegean.letters import bare

EXACT, SAME_STEM, PREFIX, NEAR = 4, 3, 2, 1

_STOP_WORDS = frozenset({"the", "of", "on", "a", "an", "and", "de", "by", "s", "to", "at", "in"})
_LATIN = "a b g d e z e th i k l m n x o p r s t y ph ch ps o"
_ROMANIZED = str.maketrans(dict(zip("αβγδεζηθικλμνξοπρστυφχψω", _LATIN.split(), strict=True)))
# What Greek, Latin and English spellings of one name disagree on.
_RESPELLINGS = {
    "k": "c", "j": "i", "y": "u", "v": "u", "ph": "f", "h": "", "ou": "u",
    "ai": "e", "ae": "e", "oi": "e", "oe": "e", "ei": "i", "u": "i",
}  # fmt: skip
_ENDING = re.compile("(?<=...)[aeio]*[smn]?$")
_DOUBLED = re.compile(r"([a-z])\1")


def _words(text: str) -> list[str]:
    words = re.findall(r"[^\W_]+", bare(text).translate(_ROMANIZED))
    return [word for word in words if word not in _STOP_WORDS] or words


@cache
def _stem(word: str) -> str:
    """Thucydides, Thukydides and Θουκυδίδης have the same."""
    for old, new in _RESPELLINGS.items():
        word = word.replace(old, new)
    return _ENDING.sub("", _DOUBLED.sub(r"\1", word))


@cache
def _indexed() -> list[tuple[Edition, frozenset[str], frozenset[str]]]:
    """Each edition, with the words of its author and of its title."""
    return [
        (
            each,
            frozenset(_words(f"{each.author} {names.AUTHORS.get(each.id.split('.')[0], '')}")),
            frozenset(_words(f"{each.title} {names.TITLES.get(each.id, '')}")),
        )
        for each in all_editions()
    ]


@cache
def _vocabulary() -> frozenset[str]:
    return frozenset(word for _, author, title in _indexed() for word in author | title)


def _likeness(typed: str) -> dict[str, int]:
    """The words of the catalogue that a typed one may mean, and how surely."""
    known = _vocabulary()
    found = {} if typed.isdigit() else {word: PREFIX for word in known if word.startswith(typed)}
    found |= {word: SAME_STEM for word in known if len(typed) > 3 and _stem(word) == _stem(typed)}
    found |= {typed: EXACT} if typed in known else {}
    return found or dict.fromkeys(
        difflib.get_close_matches(typed, sorted(known), cutoff=0.78), NEAR
    )


def ranked(query: str = "", author: str = "", title: str = "") -> list[tuple[float, Edition]]:
    """The editions that match every word, best first, each after its score."""
    asked = [
        (_likeness(word), field)
        for field, text in enumerate([query, author, title])
        for word in _words(text)
    ]
    if not asked and f"{query}{author}{title}".strip():
        return []
    found = []
    for edition, authors, titles in _indexed():
        fields = (authors | titles, authors, titles)
        scores = [
            max((like.get(word, 0) for word in fields[field]), default=0) for like, field in asked
        ]
        if all(scores):
            own = [_words(edition.author), _words(edition.title)] if asked else []
            # "Iliad" means the work of that name sooner than the scholia on it.
            named = [
                sum(any(w in like for like, _ in asked) for w in part) / len(part)
                for part in own
                if part
            ]
            found.append((sum(scores) + sum(named), edition))
    return sorted(found, key=lambda pair: -pair[0])


def with_id(id: str) -> list[Edition]:
    """The editions of an author's or a work's id, or the one with this id or URN."""
    wanted = id.strip().casefold().removeprefix(URN_PREFIX.casefold()) + "."
    return [each for each in all_editions() if f"{each.edition}.".casefold().startswith(wanted)]


def catalog(
    query: str | None = None,
    *,
    author: str | None = None,
    title: str | None = None,
    source: str | None = None,
) -> list[Edition]:
    """The editions that match, best first; all of them if nothing is asked. It needs no network.

    `query` is an id, or words of the author and title. `source` is `perseus` or `first1k`.
    """
    if source and source not in COLLECTIONS:
        raise unknown("source", source, COLLECTIONS)
    identified = set(with_id(query or ""))
    matches = ranked("" if identified else query or "", author or "", title or "")
    kept = (each for _, each in matches if each in identified or not identified)
    return [each for each in kept if source in (None, each.collection)]
