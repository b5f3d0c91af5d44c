"""A word's letters alone, in any alphabet."""

import unicodedata


class _BareLetters(dict[int, str]):
    def __missing__(self, code: int) -> str:
        parts = unicodedata.normalize("NFD", chr(code))
        self[code] = "".join(part for part in parts if not unicodedata.combining(part)).casefold()
        return self[code]


_BARE = _BareLetters()


def bare(word: str) -> str:
    """The word without case or diacritics, for comparing spellings."""
    return word.translate(_BARE)
