"""Beta Code, in the styles of the TLG and of Perseus."""

import re
import unicodedata
from collections.abc import Callable

from aegean.errors import unknown
from aegean.greek.text.characters import APOSTROPHES, BRACKETS, COMBINING, GREEK, LOWER_CASE
from aegean.greek.text.folding import BREVE, LETTER_VARIANTS, MACRON, SMOOTH, UNDERDOT
from aegean.greek.text.memo import Memo
from aegean.greek.text.normalization import BETA_MARKS, sort_marks

LETTERS = dict(zip("abgdezhqiklmncoprstufxywv", "αβγδεζηθικλμνξοπρστυφχψωϝ", strict=True)) | {
    "s1": "σ",
    "s2": "ς",
    "s3": "ϲ",
    "#2": "ϛ",
    "#1": "ϟ",
    "#3": "ϙ",
    "#5": "ϡ",
}
LENGTHS = {"_": MACRON, "^": BREVE, "%26": MACRON, "%27": BREVE}
SIGNS = {
    ":": "·",
    "'": "’",
    "_": "—",
    "#": "\u02b9",
    "#22": "͵",
    "%": "†",
    "`": "",
    **{f"%{number}": sign for number, sign in enumerate("?*/!|=+%&:", 1)},
    **{f"[{number}": sign for number, sign in enumerate("(⟨{⟦", 1)},
    **{f"]{number}": sign for number, sign in enumerate(")⟩}⟧", 1)},
}

_MARK = r"[()/\\=+|]"
_CLUSTER = re.compile(
    r"[a-z]{1,3}(?![()/\\=+|?_^%123])|"
    rf"[aiu](?:{_MARK}|[?_^]|%2[67]){{1,8}}|[ehow](?:{_MARK}|[?^]|%2[67]){{1,8}}"
    rf"|\*{_MARK}{{0,4}}(?:[aehiouw](?:{_MARK}|[?_^]|%2[67]){{0,8}}|r[()]?\??|s3\??|[a-z]\??|#[1235])"
    r"|r[()]\??|s[123](?!\d)\??|[a-z]\?|[bgdzqklmptfx]\)"
    r"|\[\d+[a-e]?\](?![1-4])|[\[\]][1-4](?!\d)|[%#]\d{0,2}|.",
    re.DOTALL,
)
_PARTS = re.compile(rf"(\*?)({_MARK}*)(s[123]|#[1235]$|[a-z])(.*)")
_FINAL_S = re.compile(r"s(?<!\*s)(?![123](?!\d)|\??(?:[\[\]][1-4]?|`){0,4}(?:[a-z']|-(?!-)))")
_LATIN_FONT = re.compile(r"&\d*([^$]*)(?:\$\d*)?|\$\d*")


def _read(cluster: str) -> str:
    if len(cluster) > 1 and cluster.isalpha():
        return "".join(map(_READ, cluster))
    parts = _PARTS.fullmatch(cluster)
    if not parts:
        return SIGNS.get(cluster, cluster)
    star, before, code, after = parts.groups()
    letter = LETTERS.get(code, "ς")  # Some write the final sigma as j.
    if after == ")" and code not in "aehiouwr":
        return letter + "’"
    marks = [mark for sign, mark in LENGTHS.items() if sign in after]
    marks += [BETA_MARKS[sign] for sign in sort_marks(before + after)]
    marks += UNDERDOT * ("?" in after)
    return unicodedata.normalize("NFC", (letter.upper() if star else letter) + "".join(marks))


_READ: Callable[[str], str] = Memo(_read).__getitem__


def betacode_to_unicode(text: str) -> str:
    """Greek in NFC from Beta Code in either case, with a letter's marks in any order."""
    if "&" in text or "$" in text:
        fonts = _LATIN_FONT.split(text)
        return "".join(
            part or "" if place % 2 else betacode_to_unicode(part)
            for place, part in enumerate(fonts)
        )
    text = text.lower()
    if "s" in text:
        text = _FINAL_S.sub("j", text)
    return "".join(map(_READ, _CLUSTER.findall(text)))


_CODES = {letter: code for code, letter in LETTERS.items()} | {"σ": "s", "ς": "s"}
_MARK_CODES = {mark: code for code, mark in (LENGTHS | BETA_MARKS).items()} | {UNDERDOT: "?"}
_SIGN_CODES = {sign: code for code, sign in SIGNS.items()} | dict.fromkeys(APOSTROPHES, "'")
_GOES_ON = f"[{COMBINING}]*+[{BRACKETS}()]{{0,4}}+(?:[{LOWER_CASE}{APOSTROPHES}]|-(?!-))"
# What would be misread if it were written letter for letter.
_SPECIAL = re.compile(
    f"[σςA-Za-z0-9—{SMOOTH}(⟨{{⟦]"
    f"(?:(?<=σ)(?!{_GOES_ON})|(?<=ς)(?={_GOES_ON})|(?<=[A-Za-z])[A-Za-z]*"
    f"|(?<=[σςΣA-Za-z{BRACKETS}()†?*/!|=+%&:\u02b9͵][0-9])|(?<=[{GREEK}{COMBINING}]—)"
    r"|(?<=[(⟨{⟦])(?=.?\])"
    f"|(?<=[βγδζθκλμνξπστφχψ]{SMOOTH}))"
)


def _write(character: str, marks_first: bool) -> str:
    base, *marks = list(unicodedata.normalize("NFD", character))
    lower = base.lower()
    code = _CODES.get(lower) or _CODES.get(LETTER_VARIANTS.get(base, "").lower())
    if code is None:
        return _MARK_CODES.get(character) or _SIGN_CODES.get(base, character)
    signs = "".join(_MARK_CODES.get(mark, mark) for mark in marks)
    if base == lower:
        return code + signs
    leading = re.sub(r"[^()/\\=+]", "", signs) if marks_first else ""
    return f"*{leading}{code}{signs.removeprefix(leading)}"


_STYLES = {
    "perseus": Memo[int, str](lambda code: _write(chr(code), marks_first=False)),
    "tlg": Memo[int, str](lambda code: _write(chr(code), marks_first=True)),
}
STYLES = tuple(_STYLES)


def unicode_to_betacode(text: str, style: str = "perseus") -> str:
    """Beta Code that reads back as `text`. Ἀ is `*a)`, or `*)a` in the style `tlg`."""
    if style not in _STYLES:
        raise unknown("Beta Code style", style, STYLES)
    codes = _STYLES[style]
    text = unicodedata.normalize("NFC", text)
    if not _SPECIAL.search(text):
        return text.translate(codes)
    parts, place = [], 0
    for found in _SPECIAL.finditer(text):
        parts += [text[place : found.start()].translate(codes), _escaped(found[0])]
        place = found.end()
    return "".join(parts) + text[place:].translate(codes)


def _escaped(text: str) -> str:
    if text.isdigit():
        return f"`{text}"
    if text in _SIGN_CODES and text != "—":
        return f"{_SIGN_CODES[text]}`"
    return {"σ": "s1", "ς": "s2", "—": "`_", SMOOTH: "'"}.get(text) or f"&{text}$"
