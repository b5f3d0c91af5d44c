"""A converted subtree, and the relation that UD Perseus gives it."""

from collections.abc import Sequence

import attrs

from aegean.train.greek.prague import Node

_COMPLEMENTS = {"PNOM", "OCOMP", "ATV", "AtvV"}


@attrs.define(eq=False)
class Phrase:
    """A subtree under the word that heads it in UD."""

    node: Node
    function: str
    """Its Prague function towards its own head."""
    member_of: tuple[str, ...]
    """`CO` and `AP`, for each coordination or apposition above that it is a member of."""
    dependents: list["Phrase"] = attrs.Factory(list)
    fixed_relation: str = ""

    def adopt(self, others: Sequence["Phrase"]) -> "Phrase":
        self.dependents += [other for other in others if other is not self]
        return self

    def has(self, role: str) -> bool:
        """Whether a dependent has this fixed relation or, lacking one, this function."""
        return any(role == (each.fixed_relation or each.function) for each in self.dependents)

    @property
    def pos(self) -> str:
        return self.node.tag[0]

    @property
    def is_participle(self) -> bool:
        return self.node.tag[4] == "p"

    @property
    def is_clause(self) -> bool:
        return self.pos == "v" or self.has("cop")


def relation(phrase: Phrase, head: Phrase) -> str:
    if phrase.pos == "u":
        return "punct"
    if phrase.pos == "l" and phrase.function not in ("AuxZ", "AuxY"):
        return "det"
    if phrase.fixed_relation:
        return phrase.fixed_relation
    if phrase.function in _COMPLEMENTS:
        return "xcomp"
    if by_context := _BY_CONTEXT.get(phrase.function):
        return by_context(phrase, head)
    if phrase.pos == "i":
        return "discourse"
    return _BY_FUNCTION.get(phrase.function, "advmod")


def _subject(phrase: Phrase, head: Phrase) -> str:
    return "csubj" if phrase.pos == "v" and not phrase.is_participle else "nsubj"


def _object(phrase: Phrase, head: Phrase) -> str:
    if phrase.pos == "v":
        is_open = phrase.node.tag[4] in "np" and not phrase.has("SBJ")
        return "xcomp" if is_open else "ccomp"
    if phrase.has("case"):
        return "obl"
    others = (each for each in head.dependents if each is not phrase and not each.fixed_relation)
    is_second = any(each.function == "OBJ" for each in others)
    return "iobj" if phrase.node.tag[7] == "d" and is_second else "obj"


def _attribute(phrase: Phrase, head: Phrase) -> str:
    if phrase.pos == "m":
        return "nummod"
    if phrase.pos == "a" and any(each.pos != "l" for each in phrase.dependents):
        return "amod"
    return "acl" if phrase.is_clause and not phrase.is_participle else "nmod"


def _adverbial(phrase: Phrase, head: Phrase) -> str:
    if phrase.has("case") and phrase.pos != "d":
        return "obl"
    if phrase.is_clause:
        return "advcl"
    return "obl" if phrase.pos in "np" else "advmod"


def _outside_the_clause(phrase: Phrase, head: Phrase) -> str:
    if phrase.pos == "i":
        return "discourse"
    return "parataxis" if phrase.is_clause and phrase.node.tag[7] != "v" else "vocative"


_BY_CONTEXT = {
    "SBJ": _subject,
    "OBJ": _object,
    "ATR": _attribute,
    "ADV": _adverbial,
    "ExD": _outside_the_clause,
}
_BY_FUNCTION = {
    "AuxP": "case",
    "AuxC": "mark",
    "COORD": "cc",
    "APOS": "appos",
    "AuxV": "cop",
    "PRED": "parataxis",
}
