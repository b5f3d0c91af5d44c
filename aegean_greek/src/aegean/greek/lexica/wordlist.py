"""Vocabulary lists."""

import heapq
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import Any

import attrs

from aegean.corpus import Corpus, Document
from aegean.errors import DataError, InputError, unknown
from aegean.greek import morphology
from aegean.greek.default import default_pipeline
from aegean.greek.lexica import sheets
from aegean.greek.lexica.known import WordList, known_words
from aegean.greek.lexica.lexicon import LEXICON, Lexicon
from aegean.greek.text.folding import fold
from aegean.greek.text.tokenizer import tokenize
from aegean.letters import bare
from aegean.progress import track
from aegean.sources import stream
from aegean.tables import Table, aligned
from aegean.tokens import Token

Source = str | os.PathLike[str] | Document | Corpus | Iterable[Document]


@attrs.frozen
class VocabularyItem:
    lemma: str
    dictionary_form: str
    """With the genitive and article, or the principal parts, where they are known."""
    pos: str
    gloss: str
    count: int
    first: str
    """Where it first occurs."""
    guess: bool
    """Whether the lemma is a guess rather than a known headword."""


ORDERS: dict[str, Callable[[VocabularyItem], Any]] = {
    "frequency": lambda item: -item.count,
    "alphabet": lambda item: (bare(item.lemma), item.lemma),
    "appearance": lambda item: 0,
}


@attrs.frozen(repr=False)
class Vocabulary:
    items: tuple[VocabularyItem, ...]
    title: str = ""
    note: str = ""
    """Why there are no glosses, if there are none."""
    credits: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.items)

    def __iter__(self) -> Iterator[VocabularyItem]:
        return iter(self.items)

    def __getitem__(self, place: int) -> VocabularyItem:
        return self.items[place]

    def __repr__(self) -> str:
        return f"<Vocabulary of {self.title}: {len(self)} words>"

    def __str__(self) -> str:
        table = self.to_table(brief=True)
        return (aligned([table.columns, *table.rows]) + self.note).rstrip()

    def to_table(self, brief: bool = False) -> Table:
        """Every field for programs, or a `brief` table for people, where `?` marks a guess."""
        if not brief:
            return Table(list(attrs.fields_dict(VocabularyItem)), map(attrs.astuple, self))
        rows = ((i.count, i.first, i.dictionary_form + " ?" * i.guess, i.gloss) for i in self)
        return Table(["count", "first", "word", "gloss"], rows)

    def to_anki(self) -> str:
        """A file for Anki's import of text, with a card for each word."""
        return sheets.anki(self)

    def to_html(self) -> str:
        """A page for printing."""
        return sheets.page(self)

    def _repr_html_(self) -> str:
        return sheets.fragment(self)


@attrs.define
class _Tally:
    first: str
    parts_of_speech: Counter[str] = attrs.Factory(Counter)
    is_known: bool = False


def vocabulary(
    source: Source,
    *,
    order: str = "frequency",
    known: WordList = (),
    skip_commonest: int = 0,
    min_count: int = 1,
    dictionary: str | None = None,
) -> Vocabulary:
    """The words of a text, a `Path`, a corpus or documents.

    `known` words are left out, and so are the `skip_commonest` lemmas of Greek at large. Lemmas
    that the source has are used, and the default pipeline gives the others.
    """
    if order not in ORDERS:
        raise unknown("order", order, ORDERS)
    lexicon = LEXICON.only(dictionary)
    credits = tuple(lexicon.credits())
    familiar, counts = known_words(known), morphology.headwords()
    commonest = set(heapq.nlargest(skip_commonest, counts, key=counts.__getitem__))
    title, tallies = _count(lemmatized(_documents(source)))
    kept = {
        lemma: tally
        for lemma, tally in tallies.items()
        if tally.parts_of_speech.total() >= min_count
        and lemma not in commonest
        and lemma not in familiar
    }
    glosses, note = _glosses(kept, lexicon)
    items = (_item(lemma, tally, glosses.get(lemma)) for lemma, tally in kept.items())
    return Vocabulary(tuple(sorted(items, key=ORDERS[order])), title, note, () if note else credits)


def _documents(source: Source) -> Iterable[Document]:
    if isinstance(source, str):
        if source.strip() and source.isascii():
            raise InputError(f"{source[:40]!r} holds no Greek; for a file, pass a Path")
        return [Document("text", tuple(tokenize(source)), source, "greek")]
    if isinstance(source, os.PathLike):
        return stream(source)
    return [source] if isinstance(source, Document) else source


def lemmatized(documents: Iterable[Document]) -> Iterator[Document]:
    """The documents, through the default pipeline unless they have lemmas of their own."""
    for has_lemmas, run in groupby(documents, lambda d: any(word.lemma for word in d.words)):
        annotate = iter if has_lemmas else default_pipeline().pipe
        yield from annotate(run)


def _count(documents: Iterable[Document]) -> tuple[str, dict[str, _Tally]]:
    """A title, and the lemmas in their order of appearance."""
    tallies: dict[str, _Tally] = {}
    homes: dict[str, str] = {}
    titles: dict[str, str] = {}
    for document in track(documents, "Reading words", size=lambda part: len(part.tokens)):
        if document.script not in ("", "greek"):
            raise InputError(f"{document.id} is not in Greek letters, so it has no vocabulary")
        titles.setdefault(document.id, document.meta.title or document.id)
        for word in document.words:
            lemma = fold((word.lemma or word.form).rstrip("0123456789") or word.form)
            if lemma not in tallies:
                tallies[lemma], homes[lemma] = _Tally(_reference(word, document)), document.id
            tallies[lemma].parts_of_speech[word.upos or ""] += 1
            tallies[lemma].is_known |= word.lemma_known
    if len(titles) > 1:
        for lemma, tally in tallies.items():
            if not tally.first.startswith(homes[lemma]):
                tally.first = f"{homes[lemma]} {tally.first}"
    return ", ".join(list(titles.values())[:3]) + "…" * (len(titles) > 3), tallies


def _reference(word: Token, document: Document) -> str:
    """Its citation, or its line in a text that has none."""
    if word.ref:
        return word.ref
    return str(document.text.count("\n", 0, word.start - document.offset) + 1)


def _glosses(lemmas: Iterable[str], lexicon: Lexicon) -> tuple[dict[str, str | None], str]:
    try:
        return {lemma: lexicon.short(lemma) for lemma in lemmas}, ""
    except DataError as error:
        return {}, f"No glosses: {error}"


def _item(lemma: str, tally: _Tally, gloss: str | None) -> VocabularyItem:
    [(pos, _)] = tally.parts_of_speech.most_common(1)
    form = morphology.dictionary_form(lemma, pos) if tally.is_known else lemma
    count = tally.parts_of_speech.total()
    return VocabularyItem(lemma, form, pos, gloss or "", count, tally.first, not tally.is_known)
