"""Tokens and sentences of Greek text."""

import re
from collections.abc import Sequence

from aegean.tokens import Token, TokenKind

_TOKEN = re.compile(r"([\w\u0300-\u036f]+[’'᾽]?)|\S")


def tokenize(text: str, offset: int = 0) -> list[Token]:
    return [
        Token(
            m[0], TokenKind.WORD if m[1] else TokenKind.PUNCT, offset + m.start(), offset + m.end()
        )
        for m in _TOKEN.finditer(text)
    ]


def split_sentences(tokens: Sequence[Token], text: str, offset: int = 0) -> list[Sequence[Token]]:
    ends = [place for place, token in enumerate(tokens, 1) if token.text in ".;·"]
    bounds = zip([0, *ends], [*ends, len(tokens)], strict=True)
    return [tokens[start:end] for start, end in bounds if start < end]
