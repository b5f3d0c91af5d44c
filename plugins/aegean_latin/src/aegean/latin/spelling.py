"""One spelling for a word, whichever way its editor prints it."""

import unicodedata

_LETTERS = str.maketrans(
    {"v": "u", "V": "U", "j": "i", "J": "I", "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe"}
)


def fold(word: str) -> str:
    """The word with u for v and i for j, and with no marks of length, ligatures or full stop."""
    if not word.isascii():
        parts = unicodedata.normalize("NFKD", word).replace("e\u0328", "ae")
        word = "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
    return word.translate(_LETTERS).rstrip(".") or word
