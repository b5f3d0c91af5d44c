"""What the trainer learns from, in any language."""

from typing import NamedTuple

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
