"""Hebrew and Syriac as scripts, so that the commands for any corpus can read them."""

from collections.abc import Iterator
from functools import partial

from aegean.script import Script
from aegean.semitic import alphabets
from aegean.semitic.reading import find_words, read_word
from aegean.tokens import Sign, Token, TokenKind


def _other(text: str, start: int) -> Token:
    kind = TokenKind.PUNCT
    if any(map(str.isalnum, text)):
        kind = TokenKind.FOREIGN if any(map(str.isalpha, text)) else TokenKind.NUMERAL
    return Token(text, kind, start, start + len(text))


def _tokens(written: str, start: int, alphabet: alphabets.Alphabet) -> Iterator[Token]:
    """A word, and apart from it the punctuation on either side."""
    reading = read_word(written, alphabet)
    if reading is None:
        yield _other(written, start)
        return
    edges = 0, len(reading.spelling.letters)
    before, after = ("".join(sign for gap, sign in reading.strays if gap == edge) for edge in edges)
    word = written.lstrip(before)
    first, word = len(written) - len(word), word.rstrip(after)
    end = first + len(word)
    if first:
        yield _other(written[:first], start)
    yield Token(word, TokenKind.WORD, start + first, start + end)
    if written[end:]:
        yield _other(written[end:], start + end)


def _tokenize(alphabet: alphabets.Alphabet, text: str, /, offset: int = 0) -> list[Token]:
    tokens, end = [], 0
    for match in [*find_words(text, alphabet), None]:
        between = enumerate(text[end : match.start() if match else None], offset + end)
        tokens += [_other(divider, place) for place, divider in between if not divider.isspace()]
        if match:
            tokens += _tokens(match[0], offset + match.start(), alphabet)
            end = match.end()
    return tokens


def _script(alphabet: alphabets.Alphabet) -> Script:
    signs = [Sign(label, glyph, "letter") for glyph, label in alphabet.letters.items()]
    return Script(alphabet.id, alphabet.id.title(), partial(_tokenize, alphabet), signs)


HEBREW, SYRIAC = _script(alphabets.HEBREW), _script(alphabets.SYRIAC)
