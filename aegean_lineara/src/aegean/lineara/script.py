"""Linear A as a script, in the conventions of GORILA and its transliterations."""

import re

import attrs

from aegean.lineara.inventory import INVENTORY
from aegean.script import Script
from aegean.syllabary.conversion import Converter
from aegean.syllabary.inventory import Kind
from aegean.syllabary.notation import Notation
from aegean.tokens import Token, TokenKind

NO_GREEK = (
    "Linear A is undeciphered and its language is not Greek as far as anyone can show, "
    "so it has no Greek spellings or readings; its transliteration only borrows Linear B's values"
)

# Some sigla are signs too, and `ZA 8` is an entry unless it is the first of several lines.
_HEADING = (
    r"(?:HT|KH|KN|PH|PK|TY|IO|SY|ARKH|THE|PYR|MIL) ?(?:[WZ][a-g] ?)?<?\d"
    r"|(?:ZA|MA|PE|KE|MI) ?(?:[WZ][a-g] ?\d|\d+[a-d]\b)|\A(?:ZA|MA|PE|KE|MI) ?\d+(?=\s*[\r\n]\s*\S)"
)
_FRACTIONS = {sign.label: sign for sign in INVENTORY.signs if sign.kind == Kind.FRACTION}
_FRACTION = re.compile("|".join(sorted(_FRACTIONS, key=len, reverse=True)))
_BEFORE_FRACTION = (TokenKind.NUMERAL, TokenKind.LOGOGRAM, TokenKind.WORD)


def _is_fraction(before: Token | None, token: Token, after: Token | None) -> bool:
    """`A`, `E` and `JE` name syllables too. As fractions they end a quantity, as `EF` does."""
    if token.kind is TokenKind.FOREIGN:
        return not _FRACTION.sub("", token.form)
    if token.kind is TokenKind.NUMERAL:
        return False
    if token.form not in token.text.upper():  # Its glyph or number has settled it.
        return False
    counted = after is not None and after.ref == token.ref and after.form.isdecimal()
    follows = before is not None and before.ref == token.ref and before.kind in _BEFORE_FRACTION
    return follows and not counted


def _lettered_fractions(tokens: list[Token]) -> list[Token]:
    for at, token in enumerate(tokens):
        if token.form not in _FRACTIONS and token.kind is not TokenKind.FOREIGN:
            continue
        before = tokens[at - 1] if at else None
        if _is_fraction(before, token, next(iter(tokens[at + 1 : at + 2]), None)):
            labels = _FRACTION.findall(token.form)
            misc = [pair for pair in token.misc if pair[0] != "unknown"]
            misc.append(("sign", " ".join(_FRACTIONS[label].number for label in labels)))
            tokens[at] = attrs.evolve(
                token, kind=TokenKind.NUMERAL, form="-".join(labels), misc=tuple(misc)
            )
    return tokens


NOTATION = Notation(
    "lineara",
    INVENTORY,
    dividers=",|·•",
    heading=_HEADING,
    is_logogram=lambda written, broken: not broken,
    in_context=_lettered_fractions,
)

LINEAR_A = Script(
    "lineara",
    "Linear A",
    NOTATION.tokenize,
    INVENTORY.signs,
    absent={"readings": NO_GREEK, "spellings": NO_GREEK},
)

signs = INVENTORY.signs
sign = INVENTORY.sign
tokenize = NOTATION.tokenize
to_glyphs = Converter(NOTATION).to_glyphs
transliterate = Converter(NOTATION).transliterate
