"""A word as the model sees it, whichever alphabet it was written in."""

from typing import NamedTuple

UNDOTTED_SHIN = "#"
"""The letter of unpointed Hebrew that is either shin (C) or sin (F)."""


class Spelling(NamedTuple):
    letters: str
    """Its consonants, in the ETCBC transliteration."""
    points: tuple[str, ...]
    """The vowels and dots of each."""

    def tail(self, start: int) -> "Spelling":
        return Spelling(self.letters[start:], self.points[start:])

    def unpointed(self) -> "Spelling":
        return Spelling(self.letters, ("",) * len(self.letters))

    def undotted(self) -> "Spelling":
        """As it stands in a Hebrew text with no points at all."""
        return self.unpointed()._replace(letters=skeleton(self.letters))


def skeleton(letters: str) -> str:
    return letters.replace("C", UNDOTTED_SHIN).replace("F", UNDOTTED_SHIN)


def fits(letters: str, analysed: str) -> bool:
    """Whether a word with these letters can have an analysis that spells `analysed`."""
    return letters == analysed or (
        skeleton(letters) == skeleton(analysed)
        and all(own in (other, UNDOTTED_SHIN) for own, other in zip(letters, analysed, strict=True))
    )
