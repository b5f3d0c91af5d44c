"""Between transliteration and glyphs. Brackets and notes stay where they are."""

import re
from collections.abc import Callable, Iterable, Iterator

import attrs

from aegean.errors import UnknownNameError
from aegean.syllabary import marks
from aegean.syllabary.groups import Part
from aegean.syllabary.inventory import ILLEGIBLE
from aegean.syllabary.notation import Notation
from aegean.syllabary.numerals import LARGEST, write_number
from aegean.tokens import Sign, Token, TokenKind

_UNWRITTEN = re.compile(f"[-{marks.UNDERDOT}\u200b]|</?em>")
_OF_SIGNS = (TokenKind.WORD, TokenKind.LOGOGRAM, TokenKind.NUMERAL, TokenKind.SYMBOL)


def check_signs(notation: Notation, tokens: Iterable[Token], source: str = "") -> None:
    """Raises an error, with the place and the nearest signs, at the first sign that is unknown."""
    for token in tokens:
        if name := token.get("unknown"):
            place = ", ".join(filter(None, [source, f"line {token.ref}", repr(token.text[:60])]))
            raise UnknownNameError(f"{place}: {notation.inventory.unknown(name[:60])}")


def _rewrite(
    text: str, tokens: list[Token], written: Iterable[str], gap: str = ""
) -> Iterator[str]:
    """The text with each token replaced, and `gap` between two that touch."""
    end = 0
    for token, new in zip(tokens, written, strict=True):
        yield marks.plain(text[end : token.start]) or (gap if end else "")
        yield new
        end = token.end
    yield text[end:]


def _replace_signs(text: str, parts: list[Part], write: Callable[[Part, str], str]) -> str:
    """`write` takes a sign and the marks before it. Marks inside a sign move to its edge."""
    pieces, end = [], 0
    for part in parts:
        inner = [mark for mark in text[part.start : part.end] if mark in "[]<>"]
        opening = "]" if inner[:1] == ["]"] else ""
        pieces += [write(part, text[end : part.start] + opening), *inner[len(opening) :]]
        end = part.end
    return ("".join(pieces) + text[end:]).replace("<>", "")


def _in_glyphs(notation: Notation, token: Token, numerals: bool) -> str:
    def write(part: Part, before: str) -> str:
        glyph = part.sign.glyph or (f"({part.sign.label})" if parts[1:] else part.sign.label)
        if token.kind is TokenKind.NUMERAL and not part.sign.glyph:
            is_whole = numerals and part.sign.label.isdecimal()
            number = int(part.sign.label) if is_whole else 0
            glyph = write_number(number) if 0 < number <= LARGEST else text[part.start : part.end]
        return before.replace(" ", "") + glyph

    text = marks.plain(token.text)
    sign = notation.inventory.find(token.form)
    if token.kind is TokenKind.LABEL:
        return token.text
    if token.kind is TokenKind.PUNCT or (sign and sign.kind == "mark"):
        return sign.glyph if sign and numerals else text
    if token.kind in _OF_SIGNS:
        parts = notation.parts(text)
        if settled := token.get("sign"):
            glyphs = "".join(notation.inventory.sign(name).glyph for name in settled.split())
            parts = [parts[0]._replace(sign=Sign(token.form, glyphs))]
        text = _replace_signs(text, parts, write)
    return _UNWRITTEN.sub("", text).replace(" .", ".")


def _in_letters(notation: Notation, token: Token, label: str = "") -> str:
    def write(part: Part, before: str) -> str:
        if part.sign is ILLEGIBLE and text[part.start] == marks.DAMAGE:
            return f"{before}{part.joiner}[•]"
        is_joined = "-" in before or "+" in before
        name = label or (part.sign.label if parts[1:] else token.form)
        if part.joiner == "+" and is_joined:
            before = before.replace(" ", "")
        elif not part.joiner:
            before = re.sub(f"{marks.DAMAGE}+", "]", before)
        if "\u0323" in token.text[part.start : part.end + 1] or (
            token.text[part.start : part.end] != text[part.start : part.end] and name.isalpha()
        ):
            name = "".join(letter + marks.UNDERDOT for letter in name)
        return ("" if is_joined else part.joiner) + before + name

    text = marks.plain(token.text)
    if token.kind not in _OF_SIGNS:
        written = token.form if token.kind is TokenKind.PUNCT else token.text
        return re.sub(f"{marks.DAMAGE}+", "[ ]", written)
    parts = notation.parts(text)
    letters = _replace_signs(text.replace(marks.UNDERDOT, "\u200b"), parts, write)
    letters = re.sub(f"{marks.DAMAGE}+$", "[", letters.replace("\u200b", ""))
    return letters.replace(marks.DAMAGE, "")


@attrs.frozen
class Converter:
    notation: Notation

    def to_glyphs(self, text: str, numerals: bool = False) -> str:
        """The text in Unicode glyphs; with `numerals`, its numbers, dividers and check marks too."""
        notation = self.notation
        tokens = notation.tokenize(text)
        check_signs(notation, tokens)
        return "".join(_rewrite(text, tokens, (_in_glyphs(notation, t, numerals) for t in tokens)))

    def transliterate(self, text: str) -> str:
        """The text with each glyph replaced by its label, and the signs of a word joined by hyphens."""
        notation = self.notation
        tokens = notation.tokenize(text)
        check_signs(notation, tokens)
        letters = [_in_letters(notation, token) for token in tokens]
        draft = "".join(_rewrite(text, tokens, letters, " "))
        # Where a label would be read back as another sign, the sign's number stands instead.
        signs = [(at, token) for at, token in enumerate(tokens) if token.kind in _OF_SIGNS]
        read_back = [
            token for token in notation.document("", draft).tokens if token.kind in _OF_SIGNS
        ]
        for (at, token), again in zip(signs, read_back, strict=False):
            is_numeral = token.kind is TokenKind.NUMERAL
            if is_numeral != (again.kind is TokenKind.NUMERAL) and token.form == again.form:
                letters[at] = _in_letters(
                    notation, token, notation.parts(token.text)[0].sign.number
                )
        return "".join(_rewrite(text, tokens, letters, " "))
