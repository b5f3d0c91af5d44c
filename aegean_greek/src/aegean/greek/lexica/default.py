"""The one lexicon behind the module-level functions, which `use_lsj` replaces."""

from aegean.greek.lexica.entries import Entry
from aegean.greek.lexica.lexicon import FULL_DICTIONARY, LEXICON, Lexicon, get_dictionary

_chosen = [LEXICON]


def default_lexicon() -> Lexicon:
    return _chosen[0]


def gloss(word: str, dictionary: str | None = None) -> str | None:
    """`headword: gloss` for any form of a word, in Greek letters or Beta Code, or for `G3056`."""
    return default_lexicon().only(dictionary).gloss(word)


def lookup(word: str, dictionary: str | None = None) -> Entry | None:
    """The full entry for any form of a word, from LSJ unless another dictionary is named."""
    return LEXICON.only(dictionary).lookup(word)


def use_lsj() -> None:
    """Fetches and indexes LSJ now, and has `gloss` ask it before the smaller dictionaries."""
    get_dictionary(FULL_DICTIONARY).index()
    _chosen[0] = Lexicon((FULL_DICTIONARY, *(each.name for each in LEXICON.dictionaries)))


def disable_lsj() -> None:
    _chosen[0] = LEXICON
