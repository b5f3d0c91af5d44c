"""A script for any language that puts spaces between words, for models that users train."""

import re
import unicodedata
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from aegean.cli.annotate import annotate_command
from aegean.script import Script
from aegean.tokens import Token, TokenKind

_ENDS = set(".!?।؟。")

fold = partial(unicodedata.normalize, "NFC")


def tokenize(text: str, offset: int = 0) -> list[Token]:
    # Marks and numbers are letters here, which `\w` alone would not make them in every script.
    shapes = "".join("w" if unicodedata.category(sign)[0] in "LMN" else sign for sign in text)
    return [
        Token(
            text[found.start() : found.end()],
            TokenKind.WORD if found[0][0] == "w" else TokenKind.PUNCT,
            offset + found.start(),
            offset + found.end(),
        )
        for found in re.finditer(r"w+(?:[-'’]w+)*|\S", shapes)
    ]


def split_sentences(tokens: Sequence[Token], text: str, offset: int = 0) -> list[Sequence[Token]]:
    pairs = enumerate(pairwise(tokens), 1)
    cuts = [cut for cut, (last, new) in pairs if last.text in _ENDS and new.start > last.end]
    return [tokens[start:end] for start, end in pairwise([0, *cuts, len(tokens)]) if tokens]


GENERIC = Script("generic", "Any language", tokenize, split_sentences=split_sentences)

annotate = annotate_command("generic")
