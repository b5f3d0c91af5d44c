"""The ancient words and the tablets that a piece of English mentions."""

import re

from aegean.letters import bare
from aegean.script import Script

_QUOTED = re.compile("«([^«»]*)»")
_LETTERS = re.compile(r"(?:[^\W\d_]|[\u0300-\u036f])+")
_LATIN = re.compile("[a-z]")
# Linear B to Cypriot, and Cypro-Minoan.
_GLYPHS = re.compile("[\U00010000-\U000100ff\U00010600-\U0001083f\U00012f90-\U00012fff]+")
_SIGN = r"(?:[A-Za-z]{1,3}[23₂₃]?|\*\d{1,3}[a-z]?)"
_SPELT_OUT = re.compile(rf"(?<![\w*-]){_SIGN}(?:-{_SIGN})+(?![\w-])")
# A site, perhaps a series, and a number: HT 13, HT9a, PY Ta 641, KN Zb 40.
_TABLET = re.compile(r"(?<![\w*+-])([A-Z]{2,4})[ _]?(?:[A-Z][a-z]{0,2}[ _]?)?\d+[a-z]?\b")
_PERIODS = frozenset({"AD", "BC", "BCE", "CE", "EM", "MM", "LM", "LH", "LC", "AB", "CM"})
_ENGLISH = frozenset({"to-do", "no-no", "so-so", "re-do"})
# A stem or an ending, as λογ- and -ου, is no word.
_AFFIX = re.compile(r"(?<![\w-])-\w+|\b\w+-(?![\w*])")
_AS_DIGITS = str.maketrans("₂₃", "23")


def is_syllabic(script: Script) -> bool:
    return any(sign.kind == "syllabogram" for sign in script.signs)


def key(mention: str) -> str:
    """What two ways of writing the same word or tablet have in common."""
    return re.sub("[ _]", "", bare(mention).translate(_AS_DIGITS))


def tablet_key(face: str) -> str:
    """The key of the tablet that has this face: that of HT 9 for HT 9a."""
    return re.sub(r"(?<=\d)[a-z]$", "", key(face))


def words_in(prose: str, script: Script) -> list[str]:
    """Words in another alphabet, sign groups, and for a language in Latin letters quoted words."""
    found = _GLYPHS.findall(prose)
    letters = _LETTERS.findall(_AFFIX.sub(" ", _GLYPHS.sub(" ", prose)))
    found += [word for word in letters if len(word) > 1 and not _LATIN.search(bare(word))]
    quotations = _QUOTED.findall(prose)
    if is_syllabic(script):
        syllables = {key(sign.label) for sign in script.signs}
        for group in _SPELT_OUT.findall(prose):
            # In capitals or quotes it is a claim, whether or not its signs exist.
            is_marked = group.isupper() or any(group in each for each in quotations)
            is_spelt = syllables.issuperset(key(group).split("-")) and key(group) not in _ENGLISH
            if is_marked or is_spelt:
                found.append(group)
    elif not script.signs or any(_LATIN.match(bare(sign.glyph)) for sign in script.signs):
        found += [word for each in quotations for word in _LETTERS.findall(each)]
    return list(dict.fromkeys(found))


def tablets_in(prose: str, script: Script) -> list[str]:
    """Names of tablets. A commodity with its amount, as VIN 5, and a date are not."""
    if not is_syllabic(script):
        return []
    goods = {sign.label for sign in script.signs if sign.kind in ("logogram", "measure")}
    matches = _TABLET.finditer(prose)
    return list(dict.fromkeys(m[0] for m in matches if m[1] not in goods | _PERIODS))


def keys_in(given: str, script: Script) -> set[str]:
    """Every word and tablet that a model could take from what it was given."""
    plain = re.sub(r"[\[\]\u0323]", "", given)
    pieces = [p for pattern in (_GLYPHS, _LETTERS, _SPELT_OUT) for p in pattern.findall(plain)]
    faces = tablets_in(given, script)
    return {*map(key, pieces), *map(key, faces), *map(tablet_key, faces)}
