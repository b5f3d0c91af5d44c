"""Analysed words."""

import string
from collections.abc import Iterable
from typing import NamedTuple

from aegean.semitic.encoding import (
    Morpheme,
    edits_of,
    join_names,
    lexemes,
    morphemes,
    with_edits,
    written_letters,
)

# A character of the input that means something in the encoding is kept in its full-width form.
_FULL_WIDTH = {ord(sign): ord(sign) + 0xFEE0 for sign in f"!@[]/~:+()&=-_<>{string.ascii_letters}"}


class Analysis(NamedTuple):
    encoded: str
    chance: float
    """The model's estimate that it is right."""
    language: str

    def __str__(self) -> str:
        return self.encoded

    def __repr__(self) -> str:
        return f"Analysis({self.encoded!r}, {self.chance:.2f})"

    @property
    def morphemes(self) -> tuple[Morpheme, ...]:
        return morphemes(self.encoded, self.language)

    @property
    def lexemes(self) -> tuple[str, ...]:
        """As the ETCBC names them: a verb ends in `[`, and a noun in `/`."""
        return lexemes(self.encoded)


class Word(NamedTuple):
    text: str
    """As it was written."""
    analyses: tuple[Analysis, ...]
    """Best first. There is none for a number, a mark or a word in another alphabet."""
    strays: tuple[tuple[int, str], ...] = ()
    """Each character that is neither letter nor point, after the number of letters before it."""

    def __repr__(self) -> str:
        return f"Word({self.text!r}, {self.encoded!r})"

    @property
    def encoded(self) -> str | None:
        return self.analyses[0].encoded if self.analyses else None

    @property
    def morphemes(self) -> tuple[Morpheme, ...]:
        return self.analyses[0].morphemes if self.analyses else ()

    @property
    def lexemes(self) -> tuple[str, ...]:
        return self.analyses[0].lexemes if self.analyses else ()

    def shown(self, rank: int = 0) -> str:
        """An analysis, or else the last that there is, with all that the model does not know."""
        if not self.analyses:
            return self.text
        encoded = self.analyses[min(rank, len(self.analyses) - 1)].encoded
        if not self.strays:
            return encoded
        letters, edits = written_letters(encoded), edits_of(encoded)
        added = [""] * len(edits)
        for gap, stray in self.strays:
            added[gap] += stray.translate(_FULL_WIDTH)
        placed = [*map(str.__add__, added, edits[:-1]), edits[-1] + added[-1]]
        return with_edits(letters, placed)


def encoded_line(words: Iterable[Word], rank: int = 0) -> str:
    """A verse as the ETCBC's files have it."""
    return join_names(" ".join([word.shown(rank) for word in words]))
