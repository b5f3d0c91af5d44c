"""Sentences in the Prague scheme of the Perseus treebanks, as their files have them."""

import html
import re
from collections.abc import Iterator
from pathlib import Path

import attrs

# GLAUx is not well-formed XML (values hold bare quotes and brackets), so no XML parser reads it.
_ELEMENT = re.compile(r"<sentence\s([^>]*)>|<word\s(.*?)/>", re.DOTALL)
_ATTRIBUTE = re.compile(r"""(\w+)=(["'])(.*?)\2(?=\s|$)""")


@attrs.define(eq=False)
class Node:
    form: str
    lemma: str
    tag: str
    relation: str
    head: "Node | None" = None
    artificial: bool = False
    """Whether it stands for an elided word, and is not in the text."""


@attrs.frozen
class PragueSentence:
    attributes: dict[str, str]
    nodes: list[Node]
    complete: bool
    """Whether every node has a head that exists."""


def _attributes(source: str) -> dict[str, str]:
    found = {name: value for name, _, value in _ATTRIBUTE.findall(source)}
    return {name: html.unescape(value) for name, value in found.items()} if "&" in source else found


def _node(word: dict[str, str]) -> Node:
    form, lemma, tag, relation = (
        word.get(name, "").strip() for name in ("form", "lemma", "postag", "relation")
    )
    is_marked = word.get("artificial") or word.get("insertion_id")
    is_artificial = bool(is_marked or re.fullmatch(r"\[\d+\]|E?", form))
    return Node(form, lemma, tag, relation, artificial=is_artificial)


def _sentence(attributes: dict[str, str], words: list[dict[str, str]]) -> PragueSentence:
    nodes = {word["id"]: _node(word) for word in words}
    heads = {word["id"]: word.get("head", "") for word in words}
    for id, node in nodes.items():
        node.head = nodes.get(heads[id])
    complete = len(nodes) == len(words) and all(h == "0" or h in nodes for h in heads.values())
    return PragueSentence(attributes, list(nodes.values()), complete)


def read_prague(path: Path, layer: str = "") -> Iterator[PragueSentence]:
    """`layer` ends the names of the attributes to read, in a file with several, as `_reg`."""
    attributes: dict[str, str] = {}
    words: list[dict[str, str]] = []
    for sentence, word in _ELEMENT.findall(path.read_text("utf-8")):
        if word:
            words.append(_attributes(word.replace(f"{layer}=", "=")))
            continue
        if words:
            yield _sentence(attributes, words)
        attributes, words = _attributes(sentence), []
    if words:
        yield _sentence(attributes, words)
