"""What the readers and writers share: naming, assembling and dividing documents."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import attrs

from aegean.corpus import Document
from aegean.errors import InputError
from aegean.files import STDIN
from aegean.script import Script, get_script
from aegean.sources import DEFAULT_SCRIPT
from aegean.tokens import Sentence, SentenceNotes, Token, make_token

Pairs = tuple[tuple[str, str], ...]

PART_TOKENS = 20_000

# Of the formats that are parsed whole.
MAX_MEGABYTES = 1_000


def name_of(path: str) -> str:
    """The id of a document whose file gives it none."""
    return "stdin" if path == STDIN else Path(path).stem


def fault(path: str, line: int | None, problem: str) -> InputError:
    place = "standard input" if path == STDIN else path
    return InputError(f"{place}, line {line}: {problem}" if line else f"{place}: {problem}")


def check_size(path: str) -> None:
    if Path(path).is_file() and Path(path).stat().st_size > MAX_MEGABYTES * 1_000_000:
        raise fault(path, None, f"it is over the limit of {MAX_MEGABYTES:,} MB; split it")


def script_of(document: Document) -> Script:
    return get_script(document.script or DEFAULT_SCRIPT)


@lru_cache(maxsize=1 << 15)
def shape(script: Script, word: str) -> Token:
    """The kind, form and status that a word has by its spelling alone."""
    return script.token(word)


def sentences_of(document: Document) -> list[Sentence]:
    """The document's own sentences, or else those that its script finds."""
    if document.has_sentences or not document.tokens:
        return document.sentences
    found = script_of(document).split_sentences(document.tokens, document.text, document.offset)
    return [Sentence(tuple(tokens)) for tokens in found]


def comment_fields(notes: SentenceNotes) -> dict[str, str]:
    """The comments of the form `key = value`."""
    pairs = (comment.partition("=") for comment in notes.comments)
    return {key.strip(): value.strip() for key, equals, value in pairs if equals}


class UniqueNames:
    """Hands a name back as it is the first time, and numbered after that."""

    def __init__(self) -> None:
        # Names that count up from 1 are kept as their last number, or memory would grow with them.
        self._runs: dict[str, int] = {}
        self._others: set[str] = set()
        self._repeats: dict[str, int] = {}

    def __call__(self, name: str) -> str:
        unique = name
        while not self._take(unique):
            self._repeats[name] = self._repeats.get(name, 1) + 1
            unique = f"{name}-{self._repeats[name]}"
        return unique

    def _take(self, name: str) -> bool:
        stem = name.rstrip("0123456789")
        digits, run = name[len(stem) :], self._runs.get(stem, 0)
        number = int(digits) if 0 < len(digits) < 10 and digits[0] != "0" else 0
        if 0 < number <= run or name in self._others:
            return False
        if number == run + 1:
            self._runs[stem] = number
        else:
            self._others.add(name)
        return True


class Marks(NamedTuple):
    """What a source says of a word apart from its annotation."""

    ref: str = ""
    gap: str = " "
    """The white space after it."""
    guessed: bool = False
    misc: Pairs = ()
    overrides: Mapping[str, Any] | None = None
    """Token fields that differ from what its spelling implies."""


Word = tuple[str, str | None, str | None, str | None, str | None, int | None, str | None, Marks]
"""Its text, lemma, UPOS, XPOS, features, head, relation and marks."""


class Assembler:
    """Builds a document and its text, in parts, from words that are already divided."""

    def __init__(self, header: Document) -> None:
        self._header = header
        self._script = script_of(header)
        self._tokens: list[Token] = []
        self._text: list[str] = []
        self._notes: list[SentenceNotes] = []
        self._offset = self._position = self._sentence = 0

    def add(self, words: Iterable[Word], notes: SentenceNotes | None, divided: bool = True) -> None:
        """Adds a sentence, on a line of its own. Undivided words are left to be split later."""
        tokens, text, script, start = self._tokens, self._text, self._script, self._position
        sentence = self._sentence if divided else None
        for index, (word, lemma, upos, xpos, feats, head, relation, marks) in enumerate(words, 1):
            ref, gap, guessed, misc, overrides = marks
            like, end, known = shape(script, word), start + len(word), bool(lemma) and not guessed
            token = make_token(
                word, like.kind, start, end, ref, like.status, like.form, like.spans, sentence,
                index * divided, lemma, known, upos, xpos, feats, head, relation, misc,
            )  # fmt: skip
            tokens.append(attrs.evolve(token, **overrides) if overrides else token)
            text += word, gap
            start = end + len(gap)
        text[-1] = "\n"
        self._position = tokens[-1].end + 1
        self._sentence += 1
        self._notes += [notes] if notes else []

    def parts(self, at_least: int = PART_TOKENS) -> Iterator[Document]:
        """What has been added since the last part, once it has so many tokens."""
        if len(self._tokens) >= at_least:
            yield attrs.evolve(
                self._header,
                tokens=tuple(self._tokens),
                text="".join(self._text),
                notes=tuple(self._notes),
                offset=self._offset,
            )
            self._tokens, self._text, self._notes = [], [], []
            self._offset = self._position

    def rest(self) -> Iterator[Document]:
        return self.parts(at_least=1)
