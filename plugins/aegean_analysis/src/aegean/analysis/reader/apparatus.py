"""What the page can say of its words, and why it cannot say more."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import accumulate, groupby
from operator import attrgetter
from string import digits
from typing import Any, TypeVar

from aegean.analysis import grammar
from aegean.analysis.arcs import arc_levels
from aegean.analysis.material import ASIDES, annotated, installed_script, script_of
from aegean.analysis.spelling import spelling_of
from aegean.corpus import Document
from aegean.errors import DataError, MissingCapabilityError
from aegean.tokens import Token

Value = TypeVar("Value", bound=Hashable)

LONGEST_TREE = 400

_WORDS = frozenset({"lemma", "upos", "feats"})


def numbered(values: Iterable[Value]) -> tuple[list[Value], list[int]]:
    """The distinct values, and for each value its place among them."""
    places: dict[Value, int] = {}
    numbers = [places.setdefault(value, len(places)) for value in values]
    return list(places), numbers


def _sentence(error: Exception) -> str:
    return f"{str(error)[:1].upper()}{str(error)[1:]}."


def best_annotated(documents: Sequence[Document], notes: list[str]) -> Sequence[Document]:
    """The documents with as much annotation as can be had."""
    try:
        return annotated(documents, _WORDS | {"head"})
    except MissingCapabilityError as no_trees:
        try:
            documents = annotated(documents, _WORDS)
            notes.append(_sentence(no_trees))
        except MissingCapabilityError as no_words:
            notes.append(_sentence(no_words))
        return documents


def glosses(lemmas: Sequence[str], script_id: str, notes: list[str]) -> tuple[list[str], list[str]]:
    """A gloss for each lemma, and the dictionaries to credit."""
    script = installed_script(script_id)
    if script and "lexicon" in script.capabilities():
        try:
            lexicon = script.lexicon
            found = [(lemma and lexicon.short(lemma)) or "" for lemma in lemmas]
            return found, list(lexicon.credits())
        except DataError as error:
            notes.append(f"No glosses: {error}")
    else:
        notes.append(
            f"No glosses: no dictionary is installed for {script.name if script else script_id}."
        )
    return [""] * len(lemmas), []


def words(documents: Sequence[Document], notes: list[str]) -> tuple[dict[str, Any], list[str]]:
    """The headword and parse of each token, and the dictionaries to credit.

    A word with no lemma is filed under its own spelling, so its other occurrences can be found.
    """
    script = script_of(documents)
    spelling = spelling_of(script)
    tokens = [token for document in documents for token in document.tokens]

    def entry(token: Token) -> str:
        return "" if token.kind in ASIDES else token.lemma or spelling.fold(token.form)

    entries, entry_of = numbered(map(entry, tokens))
    parses, parse_of = numbered(grammar.describe(token) or token.kind.value for token in tokens)
    found, credits = glosses(entries, script, notes)
    names = entries if spelling.syllabic else [name.rstrip(digits) or name for name in entries]
    headwords = list(zip(names, found, strict=True))
    data = {"headwords": headwords, "headword": entry_of, "parses": parses, "parse": parse_of}
    return data, credits


def trees(documents: Sequence[Document], notes: list[str]) -> dict[str, Any]:
    """For each token its head, its relation and the height of its arc. -1 is no head."""
    sentences = [
        list(tokens)
        for document in documents
        for _, tokens in groupby(document.tokens, attrgetter("sentence"))
    ]
    tokens = [token for sentence in sentences for token in sentence]
    if all(token.head is None for token in tokens):
        return {}
    if max(map(len, sentences)) > LONGEST_TREE:
        notes.append(f"A sentence of more than {LONGEST_TREE} tokens is shown without its tree.")
    heads, levels = [], []
    for sentence in sentences:
        highest = len(sentence) if len(sentence) <= LONGEST_TREE else -1
        own = [-1 if t.head is None or t.head > highest else t.head for t in sentence]
        heads += own
        levels += arc_levels([max(head, 0) for head in own])
    relations, relation_of = numbered(token.relation or "" for token in tokens)
    return {
        "sentences": list(accumulate(map(len, sentences), initial=0)),
        "head": heads,
        "level": levels,
        "relations": [[name, grammar.describe_relation(name)] for name in relations],
        "relation": relation_of,
    }
