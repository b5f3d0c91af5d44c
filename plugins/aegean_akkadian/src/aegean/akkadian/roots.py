"""Finds the verb behind an unseen form by its root: izzaqap and lizqupu both have z-q-p."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

_NOT_STRONG = re.compile("[^bdghklmnpqrsšṣtṭz]")
_DOUBLED = re.compile(r"([^aeiuāēīūâêîû])\1")
# Of the person or the precative, and then of the stem. Assyrian writes št as ss.
_PREFIXES = [person + stem for person in ("", "l", "t", "n") for stem in ("", "t", "š", "s", "št")]
_SUFFIX = re.compile("t?[mn]?(?:[šsk]n?t?)?n?m?")
_INFIXES = "tdṭ"


def _consonants(word: str) -> str:
    return _NOT_STRONG.sub("", _DOUBLED.sub(r"\1", unicodedata.normalize("NFC", word.lower())))


def _roots(form: str) -> Iterator[str]:
    """What may be left of its consonants once the affixes are gone."""
    consonants = _consonants(form)
    is_bare = form[0] in "aeiuāēīū"
    for prefix in filter(consonants.startswith, _PREFIXES):
        if is_bare and prefix[:1] in ("l", "n"):
            continue
        rest = consonants[len(prefix) :]
        for end in range(2, min(len(rest), 5) + 1):
            if _SUFFIX.fullmatch(rest, end):
                yield rest[:end]
                if end > 2 and rest[1] in _INFIXES:
                    yield rest[0] + rest[2:end]


class Verbs:
    def __init__(self, weights: Mapping[str, int]) -> None:
        """Of several verbs with one root, that of the greatest weight is taken."""
        self._by_root: dict[str, tuple[int, str]] = {}
        for lemma, weight in sorted(weights.items(), key=lambda item: item[::-1]):
            root = _consonants(lemma)
            # Two consonants fit too many verbs that are weak in the middle or at the end.
            is_telling = len(root) > 2 or lemma.startswith(("a", "e"))
            if is_telling and lemma.endswith("u") and lemma.islower():
                self._by_root[root] = weight, lemma
                if root.startswith("n"):  # It merges with the next consonant.
                    self._by_root[root[1:]] = weight, lemma

    def find(self, form: str) -> str | None:
        found = [
            (len(root), *self._by_root[root]) for root in _roots(form) if root in self._by_root
        ]
        return max(found)[-1] if found else None
