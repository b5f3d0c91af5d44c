"""What a raised comma means: elision, prodelision, a quotation or a number."""

import re

from aegean.greek.text.characters import COMBINING, GREEK, KERAIA, VOWELS, letters, word_set
from aegean.greek.text.normalization import normalize, strip_diacritics

QUOTES = "’'"
QUOTATION_LIMIT = 1500

# Common words whose elided form ends as a whole word might.
ELIDED = word_set("δι ιν αν παρ αρ ρ κ χ ξ ουνεκ ενεκ εινεκ αυτικ ηνικ μυρι ποτνι")
_NUMERAL = re.compile(
    "(?:[͵,][α-θϛϝ])?[ρστυφχψωϡ]?[ικλμνξοπϟϙ]?(?:[αβγδεϛϝςζηθ]|στ)?", re.IGNORECASE
)
_ELIDED_NUMERAL = word_set("γ δ θ κ μ ρ σ ς τ χ φ υπ τιν")
_NEVER_FINAL = re.compile("[βγδζθλμπτφσ]$")
_BEFORE_VOWEL = re.compile(f"[,]?\\s*[{VOWELS}]")
_UNELIDED = letters("ηωυ")
_NEXT_QUOTE = re.compile(
    f"(?P<opens>‘|(?<!\\S)'(?=\\w))|[{QUOTES}](?:(?<=[ς.,;·:!?{_UNELIDED}].)|(?![,]?\\s*[{VOWELS}]))"
)
_AFTER_LONG_VOWEL = re.compile(r"(?:[ηωαυ]|[αεο]ι)[,.;·:]?\s*$")
_CONSONANT = re.compile(f"[βγδζθκλμνξπρσςτφχψ][{GREEK}{COMBINING}]*")


def is_numeral(word: str) -> bool:
    """Whether letters with a stroke after them are a number, as ιβʹ is and δ' is not."""
    digits, mark = word[:-1], word[-1]
    if not digits or not _NUMERAL.fullmatch(digits):
        return False
    return mark in KERAIA or digits.lower() not in _ELIDED_NUMERAL | ELIDED


def closes_quotation(word: str, text: str, end: int) -> bool:
    """Whether the mark between `word` and `end` closes the open quotation rather than elides."""
    bare = strip_diacritics(word)
    if bare.endswith(tuple("ςηωυ")) and len(bare) > 1:
        return True
    if bare.lower() in ELIDED or _NEVER_FINAL.search(bare.lower()):
        return False
    return not (_BEFORE_VOWEL.match(text, end) and _is_closed_later(text, end))


def is_prodelision(text: str, place: int) -> bool:
    """Whether the mark at `place` stands for a lost first vowel, as in μὴ ’γώ."""
    word = _CONSONANT.match(text, place + 1)
    if not word:
        return False
    if text[place] not in "'‘":
        return True
    before = strip_diacritics(normalize(text[max(place - 8, 0) : place]))
    is_quoted = text.startswith(tuple(QUOTES), word.end()) and not _NEVER_FINAL.search(word[0])
    return bool(_AFTER_LONG_VOWEL.search(before)) and not (
        is_quoted or _is_closed_later(text, word.end() + 1)
    )


def _is_closed_later(text: str, place: int) -> bool:
    found = _NEXT_QUOTE.search(text, place, place + QUOTATION_LIMIT)
    return bool(found and not found["opens"])
