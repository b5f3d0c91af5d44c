"""The installed dictionaries behind one interface: the capability `greek.lexicon`."""

import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import attrs

from aegean import data
from aegean.errors import DataError, unknown
from aegean.greek import morphology
from aegean.greek.lexica.dictionary import Dictionary
from aegean.greek.lexica.entries import Entry
from aegean.greek.lexica.index import Index
from aegean.greek.lexica.queries import Query, attested_lemmas, candidates, parse_query
from aegean.greek.lexica.spellings import dialect_spellings, other_voice
from aegean.greek.text.folding import fold
from aegean.registry import installed

PREFIX = "greek.lexicon."
FULL_DICTIONARY = "lsj"
STRONGS_DICTIONARY = "dodson"

_SENSE_BREAK = re.compile(r"[,;:]|\bor\b")
_FILLER = re.compile(r"\(.*?\)|\[.*?\]|^\s*(?:to|an?|the|i)\s")


class Gloss(NamedTuple):
    headword: str
    homograph: int
    text: str
    dictionary: str


def installed_dictionaries() -> list[str]:
    """Their names, in the order in which they are asked."""
    return list(installed().offers("capabilities", PREFIX))


def get_dictionary(name: str) -> Dictionary:
    if name not in installed_dictionaries():
        raise unknown("dictionary", name, installed_dictionaries())
    dictionary: Dictionary = installed().load("capabilities", PREFIX + name)
    return dictionary


@attrs.frozen(eq=False)
class Lexicon:
    """Dictionaries that are asked in turn. Each is fetched and indexed when it is first needed."""

    names: tuple[str, ...] = ()
    """Without names, glosses come from every dictionary that gives them unasked, and full entries
    from LSJ, or from Dodson for a Strong's number."""
    _given_up: set[tuple[Path, str]] = attrs.field(factory=set, init=False, repr=False)
    _narrowed: dict[tuple[str, ...], "Lexicon"] = attrs.field(factory=dict, init=False, repr=False)

    @cached_property
    def dictionaries(self) -> tuple[Dictionary, ...]:
        if self.names:
            return tuple(map(get_dictionary, self.names))
        return tuple(d for d in map(get_dictionary, installed_dictionaries()) if d.glosses)

    def only(self, *names: str | None) -> "Lexicon":
        """The lexicon of the named dictionaries, or this one if none is named."""
        chosen = tuple(filter(None, names))
        if chosen and chosen not in self._narrowed:
            self._narrowed[chosen] = Lexicon(chosen)
        return self._narrowed.get(chosen, self)

    def credits(self) -> list[str]:
        """A citation for each dictionary."""
        return [dictionary.provenance.cite() for dictionary in self.dictionaries]

    def short(self, lemma: str) -> str | None:
        """A brief gloss of a lemma. Homographs that a reader may meet are numbered in it."""
        found = self.define(lemma)
        return found.text if found else None

    def define(self, lemma: str) -> Gloss | None:
        """What `short` gives, with the headword and the dictionary that it comes from."""
        key = fold(lemma.rstrip("0123456789"))
        entries = self._find(key, _glossed) or self._find_nearest(key)
        if not entries:
            return None
        listed = entries[0].headword
        text = _joined(entries) + ("" if fold(listed) == key else f" [s.v. {listed}]")
        return Gloss(listed, 0, text, entries[0].dictionary)

    def own_gloss(self, headword: str) -> str | None:
        """What `short` gives, unless that is another word's gloss."""
        entries = self._find(headword, _glossed, hops=0)
        return _joined(entries) if entries else None

    def gloss(self, word: str) -> str | None:
        """`headword: gloss` for the likeliest headword of any form, or of a Strong's number."""
        entries = next(self._resolve(parse_query(word), _glossed), None)
        return f"{entries[0].headword}: {_joined(entries)}" if entries else None

    def glosses(self, word: str) -> list[Gloss]:
        """A gloss for each headword and homograph that a word may belong to, likeliest first."""
        found = chain.from_iterable(self._resolve(parse_query(word), _glossed))
        return [
            Gloss(e.headword, e.homograph, _joined([e]), e.dictionary) for e in dict.fromkeys(found)
        ]

    def entries(self, word: str) -> list[Entry]:
        """The full entry of each headword and homograph that a word may belong to."""
        return list(dict.fromkeys(chain.from_iterable(self._full_entries(word))))

    def lookup(self, word: str) -> Entry | None:
        """The full entry of a word's likeliest headword: of several homographs, the longest."""
        return max(next(self._full_entries(word), []), key=_length, default=None)

    def search(self, english: str, limit: int | None = 20) -> list[Gloss]:
        """Greek for an English word: words that mean just that first, and commoner before rarer."""
        found: dict[str, list[Gloss]] = {}
        for index in self._indexes():
            for row in index.meaning(english):
                earlier = found.setdefault(fold(row[0]), [])
                if not earlier or earlier[0].dictionary == index.dictionary:
                    earlier.append(Gloss(*row, index.dictionary))
        wanted, counts = _senses(english), morphology.headwords()

        def rank(gloss: Gloss) -> tuple[bool, int, int]:
            is_exact = bool(wanted & _senses(gloss.text))
            return not is_exact, -counts.get(gloss.headword, 0), len(gloss.text)

        return sorted(chain.from_iterable(found.values()), key=rank)[:limit]

    def _full_entries(self, word: str) -> Iterator[list[Entry]]:
        query = parse_query(word)
        by_default = STRONGS_DICTIONARY if query.strongs else FULL_DICTIONARY
        return self.only(None if self.names else by_default)._resolve(query, _full)

    def _indexes(self) -> Iterator[Index]:
        """Those that can be had. One that cannot is not tried again while another serves."""
        home, served = data.home(), False
        errors: dict[str, DataError] = {}
        for dictionary in self.dictionaries:
            index = None
            if (home, dictionary.name) not in self._given_up:
                try:
                    index, served = dictionary.index(), True
                except DataError as error:
                    errors[dictionary.name] = error
            while served and errors:
                name, reason = errors.popitem()
                self._given_up.add((home, name))
                warnings.warn(f"going on without {name}: {reason}", stacklevel=2)
            if index is not None:
                yield index
        if not served:
            raise next(iter(errors.values()), DataError("no Greek dictionary is installed"))

    def _resolve(self, query: Query, choose: "Chooser") -> Iterator[list[Entry]]:
        """The entries of each headword that a query may stand for."""
        if query.strongs:
            yield from filter(None, (index.numbered(query.strongs) for index in self._indexes()))
            return
        if query.homograph:
            choose = _numbered(query.homograph)
        for group in candidates(query.word, self._spelt_like) if query.word else ():
            found = filter(None, (self._find(headword, choose) for headword in group))
            if first := next(found, None):
                yield from chain([first], found)
                return

    def _spelt_like(self, word: str) -> list[str]:
        return next(filter(None, (index.spelt_like(word) for index in self._indexes())), [])

    def _find(self, headword: str, choose: "Chooser", hops: int = 2) -> list[Entry]:
        """A headword's entries in the first dictionary that has it, under whatever spelling."""
        pointers: list[Entry] = []
        for index in self._indexes():
            for spelling in chain([headword], dialect_spellings(headword)):
                entries = index.entries(spelling)
                if chosen := choose(entries):
                    return chosen
                pointers += (entry for entry in entries if entry.see)
        if hops:
            for other in chain((pointer.see for pointer in pointers), other_voice(headword)):
                if chosen := self._find(other, choose, hops - 1):
                    return chosen
        return pointers if choose is _full else []

    def _find_nearest(self, lemma: str) -> list[Entry]:
        """The one headword that differs in its diacritics alone, or that has the lemma as a form.

        A name is never explained by a common word.
        """
        for ask in (self._spelt_like, attested_lemmas):
            near = [w for w in ask(lemma) if w != lemma and (lemma.islower() or not w.islower())]
            if len(near) == 1 and (entries := self._find(near[0], _glossed)):
                return entries
        return []


Chooser = Callable[[list[Entry]], list[Entry]]
"""Picks, among homographs, those that answer a question."""


def _glossed(entries: list[Entry]) -> list[Entry]:
    glossed = [entry for entry in entries if entry.short]
    return [entry for entry in glossed if not entry.rare] or glossed


def _full(entries: list[Entry]) -> list[Entry]:
    """All of them, unless they are bare cross-references that cite no passage."""
    is_bare = (e.see and not e.senses and not re.search(r"\d", e.lead) for e in entries)
    return [] if all(is_bare) else entries


def _numbered(number: int) -> Chooser:
    return lambda entries: [entry for entry in entries if (entry.homograph or 1) == number]


def _length(entry: Entry) -> int:
    return len(entry.lead) + sum(len(sense.text) for sense in entry.senses)


def _joined(entries: Iterable[Entry]) -> str:
    first, *others = entries
    if not others:
        return first.short or first.lead
    return " ".join(f"({entry.homograph}) {entry.short}" for entry in (first, *others))


def _senses(gloss: str) -> set[str]:
    return {_FILLER.sub("", sense).strip() for sense in _SENSE_BREAK.split(gloss.lower())}


LEXICON = Lexicon()
