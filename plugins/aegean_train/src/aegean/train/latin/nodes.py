"""A sentence whose words point at their heads, so that rules can move, join and drop them."""

from collections.abc import Callable

import attrs

from aegean.train.examples import Arc, Word


@attrs.define(eq=False)
class Node:
    form: str
    lemma: str
    upos: str
    features: dict[str, str]
    relation: str | None = None
    """`None` where the word's place in the tree is not to be learned from."""
    head: "Node | None" = None
    is_joined: bool = False
    """Whether it is written as one with the word before."""

    @property
    def role(self) -> str:
        """The relation without its subtype."""
        return (self.relation or "").partition(":")[0]

    @property
    def case(self) -> str | None:
        return self.features.get("Case")

    @property
    def verb_form(self) -> str | None:
        return self.features.get("VerbForm")


Tree = list[Node]


def dependents(tree: Tree, head: Node, *roles: str) -> list[Node]:
    return [node for node in tree if node.head is head and (not roles or node.role in roles)]


def without(tree: Tree, is_dropped: Callable[[Node], bool]) -> Tree:
    """The other words. Those that lose their head are left with no arc."""
    dropped = set(filter(is_dropped, tree))
    kept = [node for node in tree if node not in dropped]
    for node in kept:
        if node.head in dropped:
            node.head = node.relation = None
    return kept


def words_of(tree: Tree) -> list[Word]:
    ids = {node: id for id, node in enumerate([None, *tree])}
    return [
        Word(
            node.form,
            node.lemma,
            node.upos,
            None,
            "|".join(map("=".join, sorted(node.features.items()))) or "_",
            (Arc(ids[node.head], node.relation) if node.relation else None,),
        )
        for node in tree
    ]
