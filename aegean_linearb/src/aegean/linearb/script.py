"""Linear B as a script, in the conventions of the Mycenaean editions."""

from itertools import pairwise

import attrs

from aegean.linearb.inventory import INVENTORY, SHARED_SHAPES
from aegean.script import Script
from aegean.syllabary.conversion import Converter
from aegean.syllabary.inventory import has_glyphs
from aegean.syllabary.notation import Notation
from aegean.tokens import Token, TokenKind

_LOGOGRAMS = {shape: label for shape, (label, _) in SHARED_SHAPES.items()}

# Some sigla are signs too, and `MA Z 2` is a measure of fennel unless it has a line of its own.
_HEADING = (
    r"(?:KN|PY|MY|TH|KH|HV|EL|OR|GL|KR|IK|DIM|MAM|MED|PRI|VOL"
    r"|(?:TI|MI|MA|SI|ARM)(?= [A-Z][a-z]| Z \d+\s*[\r\n]\s*\S)) [A-Z][a-z]?(?: ?\(\d[a-z]?\))? <?\d"
)

# Copied from a web page, raised and lowered letters come out with spaces: `* 209 VAS`, `OVIS m`.
_LOOSE_SPACES = (
    r"(?<=\*) (?=\d)|(?<=\+) (?=[A-Z*])|(?<=\w) (?=\+ ?[A-Z*])|(?<=\d) (?=VAS)"
    r"|(?<=[A-Z]{3}) (?=[mfx](?![\w.-]))|(?<=TELA) (?=[1-4]\u0323? [\d+\[])"
)


def _counted_glyphs(tokens: list[Token]) -> list[Token]:
    """Glyphs have no capitals, so a lone one is a logogram if a quantity follows it."""
    for at, (token, following) in enumerate(pairwise(tokens)):
        if "-" in token.form or token.kind is not TokenKind.WORD or not has_glyphs(token.text):
            continue
        if following.kind in (TokenKind.NUMERAL, TokenKind.SYMBOL) and token.ref == following.ref:
            form = _LOGOGRAMS.get(token.form, token.form.upper())
            tokens[at] = attrs.evolve(token, kind=TokenKind.LOGOGRAM, form=form)
    return tokens


NOTATION = Notation(
    "linearb",
    INVENTORY,
    heading=_HEADING,
    glue=_LOOSE_SPACES,
    open_brackets=True,
    is_logogram=lambda written, broken: written.isupper(),
    logograms=_LOGOGRAMS,
    in_context=_counted_glyphs,
)

LINEAR_B = Script("linearb", "Linear B", NOTATION.tokenize, INVENTORY.signs)

signs = INVENTORY.signs
sign = INVENTORY.sign
tokenize = NOTATION.tokenize
to_glyphs = Converter(NOTATION).to_glyphs
transliterate = Converter(NOTATION).transliterate
