"""A script's signs, found by glyph, label or number however an edition prints them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum

import attrs

from aegean.errors import UnknownNameError, unknown
from aegean.tokens import Sign


class Kind(StrEnum):
    SYLLABOGRAM = "syllabogram"
    LOGOGRAM = "logogram"
    LIGATURE = "ligature"
    UNCLASSIFIED = "unclassified"
    """A sign that may stand in a word or alone."""
    NUMERAL = "numeral"
    FRACTION = "fraction"
    MEASURE = "measure"
    DIVIDER = "divider"
    MARK = "mark"


ILLEGIBLE = Sign("•", "•", Kind.UNCLASSIFIED)
SUPERSCRIPTS = "¹²³⁴⁵⁶ˣ"

_RAISED = str.maketrans("123456x", SUPERSCRIPTS)
_PUNCTUATION = str.maketrans("±", "+", " :;")
_NUMBERED = re.compile(r"^(?:\*|ab|[ab](?=\d{2}))0*(?=\d)")
_VARIANT = re.compile(rf"(.+?)(?:[;:]|(?=[{SUPERSCRIPTS}])|(?<=[A-Z]{{3}}) ?)(.?)")


def named_in_unicode(first: int, last: int) -> Iterator[tuple[str, list[str]]]:
    """Each assigned character of a range, with the words of its name."""
    for glyph in map(chr, range(first, last + 1)):
        if name := unicodedata.name(glyph, ""):
            yield glyph, name.split()


def has_glyphs(text: str) -> bool:
    """Whether any of the text is in an Aegean script rather than in Latin letters."""
    return not text.isascii() and max(text) > "\uffff"


def _key(name: str) -> str:
    """The same for `RA₂` and `ra2`, `OVISᵐ` and `OVIS:m`, `AB081` and `*81`."""
    plain = unicodedata.normalize("NFKC", name).lower().translate(_PUNCTUATION)
    return _NUMBERED.sub("*", plain)


def _is_in_digits(sign: Sign) -> bool:
    return sign.kind == Kind.NUMERAL and sign.label.isdigit()


class Inventory:
    """`signs` are those of Unicode. `extras` are known to editions only, or share a glyph."""

    def __init__(
        self,
        name: str,
        signs: Iterable[Sign],
        extras: Iterable[Sign] = (),
        aliases: Mapping[str, str] | None = None,
    ) -> None:
        self.name = name
        self.signs = tuple(signs)
        self.every = (*self.signs, *extras)
        # Built backwards, so that the first sign keeps a name that two share.
        named = [sign for sign in reversed(self.every) if not _is_in_digits(sign)]
        self._by_glyph = {sign.glyph: sign for sign in reversed(self.every) if sign.glyph}
        self._by_key = {_key(sign.number): sign for sign in named if sign.number}
        self._by_key |= {_key(sign.label): sign for sign in named}
        self._by_key |= {_key(a): self._by_key[_key(label)] for a, label in (aliases or {}).items()}

    def find(self, name: str) -> Sign | None:
        return self._by_glyph.get(name) or self._by_key.get(_key(name)) or self._variant(name)

    def _variant(self, name: str) -> Sign | None:
        """A logogram with an index, as `TELA;2`, or with its sex left open, as `OVIS:x`."""
        match = _VARIANT.fullmatch(name)
        base = match and (self._by_glyph.get(match[1]) or self._by_key.get(_key(match[1])))
        if not match or not base or base.kind != Kind.LOGOGRAM:
            return None
        index = unicodedata.normalize("NFKC", match[2])
        if not index:
            return base
        if index == "x" and _key(f"{base.label}m") in self._by_key:
            return attrs.evolve(base, label=f"{base.label}:x")
        if index in "123456x":
            glyph = base.glyph + index.translate(_RAISED)
            return attrs.evolve(base, label=f"{base.label};{index}", glyph=glyph)
        return None

    def sign(self, name: str) -> Sign:
        """The sign with this glyph, label or number."""
        if found := self.find(name.strip()):
            return found
        raise self.unknown(name)

    def unknown(self, name: str) -> UnknownNameError:
        labels = {sign.label for sign in self.every if sign.kind != Kind.NUMERAL}
        return unknown(f"{self.name} sign", name, labels)

    def glyphs(self, *kinds: Kind) -> str:
        """The glyphs of these kinds."""
        return "".join(glyph for glyph, sign in self._by_glyph.items() if sign.kind in kinds)
