"""Plain text. A long file is handed over in parts that end where a sentence does."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice, pairwise
from operator import attrgetter
from typing import TextIO

from aegean.corpus import Document
from aegean.files import open_text
from aegean.formats import leiden
from aegean.formats.documents import name_of
from aegean.script import Script, get_script
from aegean.sources import Format
from aegean.tokens import Token

PART_CHARACTERS = 200_000
# A tokenizer may look this far ahead, for the bracket that closes one.
LOOKAHEAD = 4_000
_CUTS_TRIED = 8

_LINE_END = re.compile(r"\r\n?|\n")


def fill(tokens: list[Token], field: str, changes: Iterable[tuple[int, object]]) -> list[Token]:
    """Sets a field of new tokens, from the offsets at which each of its values begins.

    Nothing else has seen the tokens yet, and to copy them would double the time of reading.
    """
    starts = [token.start for token in tokens]
    firsts = [(bisect_left(starts, offset), value) for offset, value in changes]
    for (first, value), (stop, _) in pairwise([*firsts, (len(tokens), None)]):
        for token in tokens[first:stop]:
            object.__setattr__(token, field, value)
    return tokens


def cited_by_line(tokens: list[Token], text: str, offset: int = 0, first: int = 1) -> list[Token]:
    starts = [offset, *(offset + end.end() for end in _LINE_END.finditer(text))]
    return fill(tokens, "ref", ((start, str(number)) for number, start in enumerate(starts, first)))


def _safe_cut(script: Script, tokens: list[Token], text: str, offset: int) -> int:
    """How many tokens can go, so that the rest reads the same without them; 0 if none can.

    A cut inside a bracket, for one, would change the status of what follows.
    """
    sentences = script.split_sentences(tokens, text, offset)
    firsts = list(accumulate(map(len, sentences), initial=0))[:-1]
    limit = offset + len(text) - LOOKAHEAD
    candidates = (
        (number, first)
        for number, first in reversed(list(enumerate(firsts)))
        if first and tokens[first - 1].end < tokens[first].start < limit
    )
    for number, first in islice(candidates, _CUTS_TRIED):
        start = tokens[first].start
        rest = script.tokenize(text[start - offset :], start)
        if rest == tokens[first:]:
            divided = script.split_sentences(rest, text[start - offset :], start)
            if list(map(len, divided)) == list(map(len, sentences[number:])):
                return first
    return 0


def _pieces(stream: TextIO, script: Script) -> Iterator[tuple[list[Token], str, int]]:
    """Tokens, their text and its offset."""
    text, offset = stream.read(PART_CHARACTERS), 0
    # Reading a multiple of what is held keeps the work linear when no cut can be found.
    while more := stream.read(max(PART_CHARACTERS, 4 * (len(text) - 2 * PART_CHARACTERS))):
        tokens = script.tokenize(text, offset)
        if kept := _safe_cut(script, tokens, text, offset):
            length = tokens[kept].start - offset
            yield tokens[:kept], text[:length], offset
            text, offset = text[length:], offset + length
        text += more
    yield script.tokenize(text, offset), text, offset


def read(path: str, script: str) -> Iterator[Document]:
    line = 1
    with open_text(path) as stream:
        for tokens, text, offset in _pieces(stream, get_script(script)):
            cited = cited_by_line(tokens, text, offset, line)
            line += len(_LINE_END.findall(text))
            if cited:
                yield Document(name_of(path), tuple(cited), text, script, offset=offset)


def write(documents: Iterable[Document], out: TextIO) -> None:
    """The texts with their editors' signs, and an empty line between two documents."""
    last = ""
    for document in filter(attrgetter("tokens"), documents):
        if last and not document.offset:
            out.write("\n" if last == "\n" else "\n\n")
        text = document.text
        if not text or leiden.is_marked_up(document):
            text = "".join(f"{line}\n" for _, line in leiden.lines(document))
        out.write(text)
        last = text[-1:]
    if last not in ("", "\n"):
        out.write("\n")


TEXT = Format(read, write)
