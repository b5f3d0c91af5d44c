"""Unicode normalisation, and repairs to scanned or half-converted text."""

import re
import unicodedata
import warnings
from typing import Literal

from aegean.errors import unknown
from aegean.greek.text import folding
from aegean.greek.text.characters import COMBINING, GREEK, SPACING_MARKS, letters
from aegean.greek.text.memo import Memo

Form = Literal["NFC", "NFD", "NFKC", "NFKD"]
FORMS = ("NFC", "NFD", "NFKC", "NFKD")

BETA_MARKS = {
    "+": folding.DIAERESIS,
    ")": folding.SMOOTH,
    "(": folding.ROUGH,
    "/": folding.ACUTE,
    "\\": folding.GRAVE,
    "=": folding.CIRCUMFLEX,
    "|": folding.SUBSCRIPT,
}
BEARERS = {
    "+": "ιυ",
    ")": "αεηιουωρ",
    "(": "αεηιουωρ",
    "/": "αεηιουω",
    "\\": "αεηιουω",
    "=": "αηιυω",
    "|": "αηω",
}
# Only where the look-alike is also the Beta Code letter: p could be ρ or π, and v ν or ϝ.
LOOKALIKES = str.maketrans("aeikotuwABEHIKMNOTZ", "αεικοτυωΑΒΕΗΙΚΜΝΟΤΖ")

_MIXED_WORD = re.compile(f"[{GREEK}A-Za-z{COMBINING}]+")
_LATIN = re.compile("[A-Za-z]")
_GREEK = re.compile(f"[{GREEK}]")
_REMNANT = re.compile(f"([{GREEK}][{COMBINING}]*+)([+)(/\\\\=|]++)")
_PARENTHESIS = re.compile(r"(?<!\w)\([^()]*\)|\(\w+\)")
_STRAY = re.compile(f"(?<![^\\W\\d_])(?<![{COMBINING}])[{COMBINING}]+")
_DETACHED = re.compile(
    f"(?<![{GREEK}{COMBINING}])([{''.join(SPACING_MARKS)}])"
    f"([ΑΕΟΥ][ιυ]|[ΑΕΗΙΟΥΩΡ{letters('ΑΗΩ', folding.SUBSCRIPT.__eq__)}])(?![{COMBINING}])"
)
_BARE = Memo[int, str](
    lambda code: re.sub(f"[{COMBINING}]", "", unicodedata.normalize("NFD", chr(code)))
)


class NormalizationWarning(UserWarning):
    """Lenient normalisation changed the text, or found a fault that it could not repair."""


def normalize(text: str, form: Form = "NFC", *, lenient: bool = False) -> str:
    """The text in one Unicode form. `lenient` also repairs it, with a warning for each kind."""
    if lenient:
        text = _repaired(text)
    try:
        # Every form replaces the Greek raised dot, and most texts then pass Unicode's quick check.
        return unicodedata.normalize(form, text.replace("\u0387", "·"))
    except ValueError:
        raise unknown("Unicode form", form, FORMS) from None


def strip_diacritics(text: str) -> str:
    """The letters alone, without accents, breathings, subscripts, diaereses or marks of length."""
    return text.translate(_BARE)


def attach_breathings(text: str) -> str:
    """᾿Αθῆναι as Ἀθῆναι."""
    return _DETACHED.sub(
        lambda found: unicodedata.normalize("NFC", found[2] + SPACING_MARKS[found[1]]), text
    )


def sort_marks(marks: str) -> str:
    """Beta Code marks in the order in which Unicode composes them."""
    return "".join(mark for mark in BETA_MARKS if mark in marks)


def _repaired(text: str) -> str:
    repairs = (
        (_replace_lookalikes, "replaced Latin letters in Greek words"),
        (_convert_remnants, "converted Beta Code diacritics"),
        (attach_breathings, "attached breathings to their capitals"),
        (lambda text: _STRAY.sub("", text), "dropped combining marks that had no letter"),
    )
    done: dict[str, str] = {}
    before = None
    while text != before:  # One repair can lay bare the need for another.
        before = text
        for repair, message in repairs:
            old = unicodedata.normalize("NFC", text)
            if (text := repair(old)) != old:
                done.setdefault(message, _first_change(old, text))
    if _LATIN.search(text) and (left := list(filter(_is_mixed, _MIXED_WORD.findall(text)))):
        done["left ambiguous Latin letters in Greek words"] = left[0]
    for message, example in done.items():
        warnings.warn(f"{message}, as in {example!r}", NormalizationWarning, stacklevel=3)
    return text


def _first_change(old: str, new: str) -> str:
    pairs = zip(old.split(), [*new.split(), ""], strict=False)
    return next((word for word, repaired in pairs if word != repaired), old)[:40]


def _is_mixed(word: str) -> bool:
    return bool(_LATIN.search(word) and _GREEK.search(word))


def _replace_lookalikes(text: str) -> str:
    if not _LATIN.search(text):
        return text
    return _MIXED_WORD.sub(
        lambda word: word[0].translate(LOOKALIKES) if _is_mixed(word[0]) else word[0], text
    )


def _convert_remnants(text: str) -> str:
    if not _REMNANT.search(text):
        return text
    parentheses = {end for pair in _PARENTHESIS.finditer(text) for end in pair.span()}

    def convert(found: re.Match[str]) -> str:
        letter, marks = unicodedata.normalize("NFD", found[1]), found[2]
        fitting = {mark for mark in marks if letter[0].lower() in BEARERS[mark]}
        if parentheses & {found.end(), found.end() - 1} or not _takes_breathing(found):
            fitting -= set("()")
        if {folding.ACUTE, folding.GRAVE, folding.CIRCUMFLEX} & set(letter):
            fitting -= set("/\\=")
        added = "".join(BETA_MARKS[mark] for mark in sort_marks("".join(fitting)))
        return found[1] + added + "".join(mark for mark in marks if mark not in fitting)

    return _REMNANT.sub(convert, text)


def _takes_breathing(found: re.Match[str]) -> bool:
    """A breathing stands on a word's first vowel or diphthong, and only once."""
    before = strip_diacritics(found.string[max(found.start() - 3, 0) : found.start()]).lower()
    has_one = {folding.SMOOTH, folding.ROUGH} & set(unicodedata.normalize("NFD", found[1]))
    return not has_one and bool(re.search(r"(?<!\w)[αεηουω]?$", before))
