"""Between transliteration and glyphs. Brackets and notes stay where they are."""

import re
from collections.abc import Callable, Iterable

import attrs

from aegean.errors import UnknownNameError
from aegean.syllabary import marks
from aegean.syllabary.groups import Part
from aegean.syllabary.inventory import ILLEGIBLE, Kind, has_glyphs
from aegean.syllabary.notation import Notation
from aegean.syllabary.numerals import LARGEST, write_number
from aegean.tokens import Sign, Token, TokenKind

_OF_SIGNS = (TokenKind.WORD, TokenKind.LOGOGRAM, TokenKind.NUMERAL, TokenKind.SYMBOL)
# The hyphen of `o[-]na-to` stays, since without it the brackets would divide the word.
_HYPHENS = re.compile(r"(?<!\[)-|-(?!])")
_TYPOGRAPHY = re.compile(f"[{marks.UNDERDOT}\u200b]|</?em>| (?=\\.)")
_HATCHING = re.compile(f"{marks.DAMAGE}+")


def check_signs(notation: Notation, tokens: Iterable[Token], source: str = "") -> None:
    """Raises an error, with the place and the nearest signs, at the first sign that is unknown."""
    for token in tokens:
        if token.misc and (name := token.get("unknown")):
            place = ", ".join(filter(None, [source, f"line {token.ref}", repr(token.text[:60])]))
            raise UnknownNameError(f"{place}: {notation.inventory.unknown(name[:60])}")


def _rewrite(text: str, tokens: list[Token], written: list[str], spaced: bool = False) -> str:
    """The text with each token replaced. If `spaced`, a glyph never touches its neighbour."""
    pieces, end, was_glyph = [], 0, False
    for token, new in zip(tokens, written, strict=True):
        is_glyph = spaced and has_glyphs(token.text)
        gap = marks.plain(text[end : token.start])
        pieces += [" " if end and not gap and (is_glyph or was_glyph) else gap, new]
        end, was_glyph = token.end, is_glyph
    return "".join(pieces) + text[end:]


def _replace_signs(text: str, parts: list[Part], write: Callable[[Part, str], str]) -> str:
    """`write` takes a sign and the marks before it. Brackets inside a sign move to its edge."""
    pieces, end = [], 0
    for part in parts:
        inner = [mark for mark in text[part.start : part.end] if mark in "[]<>"]
        opening = "]" if inner[:1] == ["]"] else ""
        pieces += [write(part, text[end : part.start] + opening), *inner[len(opening) :]]
        end = part.end
    return ("".join(pieces) + text[end:]).replace("<>", "")


def _with_glyph(part: Part) -> Part:
    """A whole number, with its numerals if it has any."""
    label = part.sign.label
    if part.sign.glyph or not (label.isdecimal() and 0 < int(label) <= LARGEST):
        return part
    return part._replace(sign=Sign(label, write_number(int(label))))


@attrs.frozen
class Converter:
    notation: Notation

    def _tokens(self, text: str) -> list[Token]:
        tokens = self.notation.tokenize(text)
        check_signs(self.notation, tokens)
        return tokens

    def to_glyphs(self, text: str, numerals: bool = False) -> str:
        """The text in glyphs; with `numerals`, its numbers, dividers and check marks too."""
        tokens = self._tokens(text)
        return _rewrite(text, tokens, [self._in_glyphs(token, numerals) for token in tokens])

    def _in_glyphs(self, token: Token, numerals: bool) -> str:
        if token.kind is TokenKind.LABEL:
            return token.text
        text = _TYPOGRAPHY.sub("", marks.plain(token.text))
        sign = self.notation.inventory.find(token.form)
        if token.kind is TokenKind.PUNCT or (sign and sign.kind == Kind.MARK):
            return (numerals and sign and sign.glyph) or text
        if token.kind is TokenKind.EDITORIAL:
            return text if "[-" in text else _HYPHENS.sub("", text)
        parts = self.notation.parts(text)
        if settled := token.get("sign"):
            glyphs = "".join(self.notation.inventory.sign(name).glyph for name in settled.split())
            parts = [parts[0]._replace(sign=Sign(token.form, glyphs))]
        elif numerals and token.kind is TokenKind.NUMERAL:
            parts = list(map(_with_glyph, parts))
        written = [part for part in parts if part.sign.glyph]
        text = _replace_signs(text, written, lambda part, before: before + part.sign.glyph)
        # A sign without a glyph keeps its number, and its word the hyphens that set that off.
        is_mixed = written and len(written) < len(parts)
        return (text if is_mixed else _HYPHENS.sub("", text)).replace(" ", "")

    def transliterate(self, text: str) -> str:
        """The text with each glyph replaced by its label, and a word's signs joined by hyphens."""
        tokens = self._tokens(text)
        letters = [self._in_letters(token) for token in tokens]
        draft = self.notation.document("", _rewrite(text, tokens, letters, spaced=True))
        # Where a syllable would be read back as a fraction, or the reverse, its number stands.
        places = [at for at, token in enumerate(tokens) if token.kind in _OF_SIGNS]
        read_back = (token for token in draft.tokens if token.kind in _OF_SIGNS)
        for at, again in zip(places, read_back, strict=False):
            if (tokens[at].kind is TokenKind.NUMERAL) != (again.kind is TokenKind.NUMERAL):
                letters[at] = self._in_letters(tokens[at], by_number=True)
        return _rewrite(text, tokens, letters, spaced=True)

    def _in_letters(self, token: Token, by_number: bool = False) -> str:
        def write(part: Part, before: str) -> str:
            name = part.sign.label if parts[1:] else token.form
            if part.sign is ILLEGIBLE and token.text[part.start] == marks.DAMAGE:
                name = "[•]"
            dot = marks.UNDERDOT if marks.UNDERDOT in before else ""
            joiner = "" if "-" in before or "+" in before else part.joiner
            before = _HATCHING.sub("" if part.joiner else "]", before.replace(marks.UNDERDOT, ""))
            return dot + joiner + before + ((by_number and part.sign.number) or name)

        if not has_glyphs(token.text) or token.kind is TokenKind.LABEL:
            return token.text
        if token.kind not in _OF_SIGNS:
            return _HATCHING.sub("[ ]", token.form)
        parts = self.notation.parts(token.text)
        return _HATCHING.sub("[", _replace_signs(token.text, parts, write))
