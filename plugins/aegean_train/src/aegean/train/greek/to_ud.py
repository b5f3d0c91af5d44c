"""From Prague trees, in which function words are heads, to the trees of UD Perseus."""

from collections.abc import Sequence

from aegean.onnx.punctuation import attach_punctuation
from aegean.train.examples import Arc
from aegean.train.greek.phrases import Phrase, relation
from aegean.train.greek.prague import Node

_FUNCTION_WORDS = {"AuxY", "AuxZ", "AuxX", "AuxG", "AuxK", "AuxV", "MWE"}
_BRIDGES = {"AuxP": "case", "AuxC": "mark"}
_LISTS = {"COORD": ("CO", "conj"), "APOS": ("AP", "appos")}
# Which dependent stands in for a head that is not in the text.
_PROMOTION = ("PNOM", "SBJ", "OBJ", "OCOMP", "ADV", "ATV", "AtvV", "ATR")


def to_ud(nodes: Sequence[Node]) -> list[Arc] | None:
    """An arc for each word that is in the text, or `None` if the source is not a tree."""
    places = {node: place for place, node in enumerate(nodes)}
    children: dict[Node | None, list[Node]] = {}
    for node in nodes:
        children.setdefault(node.head, []).append(node)

    def convert(parent: Node | None) -> list[Phrase]:
        phrases = [p for node in children.get(parent, ()) for p in _phrase(node, convert(node))]
        return sorted(phrases, key=lambda phrase: places[phrase.node])

    tops = convert(None)
    if not tops:
        return None
    root = min(tops, key=lambda top: (top.function != "PRED", not _is_content(top)))
    ids = {node: id for id, node in enumerate((n for n in nodes if not n.artificial), 1)}
    arcs = {root.node: Arc(0, "root")}
    pending = [root.adopt(tops)]
    while pending:
        head = pending.pop()
        pending += head.dependents
        arcs |= {each.node: Arc(ids[head.node], relation(each, head)) for each in head.dependents}
    if len(arcs) != len(ids):  # Some nodes are on a cycle.
        return None
    marks = {id: node.form for node, id in ids.items() if arcs[node].relation == "punct"}
    heads = attach_punctuation([arcs[node].head for node in ids], marks)
    return [Arc(head, arcs[node].relation) for head, node in zip(heads, ids, strict=True)]


def _is_content(phrase: Phrase) -> bool:
    return phrase.function not in _FUNCTION_WORDS and phrase.node.tag[0] != "u"


def _phrase(node: Node, below: list[Phrase]) -> list[Phrase]:
    """The phrase that `node` heads, or its dependents if it can head none."""
    function, *member_of = node.relation.split("_")
    own = Phrase(node, function, tuple(each for each in member_of if each in ("CO", "AP")))
    content = [phrase for phrase in below if _is_content(phrase)]
    itself = [] if node.artificial else [own]
    if function in _LISTS and content:
        return [_first_member(own, content).adopt([*below, *itself])]
    if function in _BRIDGES and content:
        own.fixed_relation = _BRIDGES[function]
        content[0].member_of = content[0].member_of or own.member_of
        if itself:  # The comma before a conjunction stays with it.
            own.adopt([phrase for phrase in below if phrase.pos == "u"])
        return [content[0].adopt([p for p in [*below, *itself] if p not in own.dependents])]
    predicates = [phrase for phrase in content if phrase.function == "PNOM"]
    if node.lemma == "εἰμί" and predicates:
        own.fixed_relation = "cop"
        return [_in_place_of(own, predicates[0]).adopt([*below, *itself])]
    if not node.artificial and node.tag[0] != "u":
        return [own.adopt(below)]
    if not content:
        return [*below, *itself]
    heir = min(content, key=lambda phrase: (*_PROMOTION, phrase.function).index(phrase.function))
    return [_in_place_of(own, heir).adopt([*below, *itself])]


def _in_place_of(old: Phrase, new: Phrase) -> Phrase:
    new.function, new.member_of = old.function, old.member_of
    return new


def _first_member(joint: Phrase, content: list[Phrase]) -> Phrase:
    suffix, later_relation = _LISTS[joint.function]
    first, *later = [phrase for phrase in content if suffix in phrase.member_of] or content[:1]
    for member in later:
        member.fixed_relation = later_relation
    others = tuple(each for each in first.member_of if each != suffix)
    first.member_of = joint.member_of or others or first.member_of
    return first
