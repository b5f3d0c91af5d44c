"""What the trainer learns from, in any language."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from aegean.corpus import Document
from aegean.script import get_script
from aegean.tokens import Token

UNSURE = "?"
"""Stands for a feature's value, or a letter of XPOS, that the source leaves open."""


class Arc(NamedTuple):
    head: int
    relation: str | None


class Word(NamedTuple):
    """`None` marks what is not annotated, and so is not learned from."""

    form: str
    """In the script's one spelling, as the model will see it."""
    lemma: str | None
    upos: str | None
    xpos: str | None
    feats: str | None
    arcs: tuple[Arc | None, ...] = ()
    """Its place in the tree of each scheme, UD first."""


class Example(NamedTuple):
    source: str
    """The treebank, or the part of one, whose conventions it follows."""
    words: list[Word]


def examples_of(
    documents: Iterable[Document], script: str, source: str, reads: Collection[str]
) -> Iterator[Example]:
    """Annotated sentences with UD trees, less the tokens that the network will not be shown."""
    fold = get_script(script).fold

    def word(token: Token, ids: dict[int | None, int]) -> Word:
        arc = Arc(ids[token.head], token.relation) if token.head in ids else None
        return Word(
            fold(token.form) or token.text, token.lemma, token.upos, token.xpos, token.feats, (arc,)
        )

    for document in documents:
        for sentence in document.sentences:
            kept = {id: token for id, token in enumerate(sentence.tokens, 1) if token.kind in reads}
            ids: dict[int | None, int] = {old: new for new, old in enumerate([0, *kept])}
            if kept:
                yield Example(source, [word(token, ids) for token in kept.values()])
