"""Brings the treebanks to one tokenisation and one tagset: those of UD Perseus."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from aegean.greek.tagset import FEATURES, UPOS, ud_features
from aegean.greek.text.folding import fold
from aegean.letters import bare
from aegean.train.examples import UNSURE, Arc, Word
from aegean.train.greek.prague import Node, PragueSentence
from aegean.train.greek.to_ud import to_ud

_FUNCTIONS = (
    "PRED|SBJ|OBJ|ATR|ADV|ATV|AtvV|PNOM|OCOMP|COORD|APOS|ExD|MWE|AuxP|AuxC|AuxV|AuxX|AuxG|AuxK|"
    "AuxY|AuxZ"
)
_RELATION = re.compile(f"({_FUNCTIONS})(_CO|_AP|_ExD\\d*_[A-Za-z]+)*")
_EDITORS_SIGNS = set("[]<>†⟨⟩{}*\u0313\u0314᾽")
_NEGATIVE_PAIRS = re.compile(r"(ου|μη) (δε|δ’)|(ου|μη|ει) (τε|τ’|θ’)")
_JOINED_LEMMAS = {"ουδ": "οὐδέ", "μηδ": "μηδέ", "ου": "οὔτε", "μη": "μήτε", "ει": "εἴτε"}
_PERSONS = {"ἐγώ": "1", "ἡμεῖς": "1", "σύ": "2", "ὑμεῖς": "2"}
_OLD_LETTERS = {"t": "v", "e": "i", "b": "d", "g": "d"}


def harmonise(sentence: PragueSentence, restores_crasis: bool = False) -> list[Word] | None:
    """The words with their UD and Prague arcs, which are left out if the tree is faulty."""
    nodes = sentence.nodes
    if any(node.tag[:1] == "z" and not node.artificial for node in nodes):  # A gap in the text.
        return None
    _join_split_words(nodes, restores_crasis)
    for node in nodes:
        node.artificial |= node.form in _EDITORS_SIGNS
        node.form, node.lemma = fold(node.form), _lemma(node.lemma)
        node.tag = _tag(node.tag, node.relation.partition("_")[0], node.lemma, _is_mark(node.form))
    words = [node for node in nodes if not node.artificial]
    is_sound = sentence.complete and all(_RELATION.fullmatch(node.relation) for node in words)
    if ud := is_sound and to_ud(nodes):
        return list(map(_word, words, zip(ud, _prague_arcs(words), strict=True)))
    return [_word(node, (None, None)) for node in words] or None


def _is_mark(form: str) -> bool:
    return not any(map(str.isalnum, form))


def _join_split_words(nodes: Sequence[Node], restores_crasis: bool) -> None:
    """Editions print οὔτε and κἀγώ whole. The part that loses its place becomes artificial."""
    for first, second in pairwise(node for node in nodes if not node.artificial):
        rest = second.form.lstrip("-")
        if first.artificial or not rest:
            continue
        if first.form.endswith("-") and first.form[0].isalpha():
            start = first.form.rstrip("-")
            is_whole = restores_crasis or bare(rest[0]) == bare(start[0])
            first.artificial, second.form = True, rest if is_whole else start + rest
        elif len(first.form) <= 3 and _NEGATIVE_PAIRS.fullmatch(bare(f"{first.form} {fold(rest)}")):
            kept, lost = (second, first) if second.relation[:5] == "COORD" else (first, second)
            lemma = (
                _JOINED_LEMMAS.get(bare(first.form + rest[0])) or _JOINED_LEMMAS[bare(first.form)]
            )
            kept.form, kept.lemma, kept.tag, lost.artificial = first.form + rest, lemma, "d", True
        elif rest != second.form and not _is_mark(rest):
            first.form, second.artificial = first.form + rest, True


@cache
def _lemma(lemma: str) -> str:
    """Without its homograph number; empty if it is not Greek."""
    plain = fold(lemma.rstrip("0123456789"))
    return plain if re.fullmatch("[α-ωϝ]+", bare(plain)) else ""


@cache
def _tag(tag: str, function: str, lemma: str, is_mark: bool) -> str:
    if is_mark:
        return "u--------"
    pos = _OLD_LETTERS.get(tag[:1], tag[:1])
    if pos not in UPOS or pos in "ux":
        return UNSURE * 9
    if pos in "cd" and function:
        pos = "c" if function in ("COORD", "AuxC") else "d"
    places = zip(tag[1:].ljust(8), FEATURES, strict=False)
    letters = [pos, *(letter if letter in values else "-" for letter, values in places)]
    if pos == "p":
        letters[1] = _PERSONS.get(lemma, "-")
    if letters[7] != "-" and letters[6] == "-":
        letters[6] = UNSURE
    return "".join(letters)


def _prague_arcs(words: Sequence[Node]) -> list[Arc]:
    """The dependents of an artificial node go to its nearest head in the text."""
    ids = {node: id for id, node in enumerate(words, 1)}
    arcs = []
    for word in words:
        head = word.head
        while head and head.artificial:
            head = head.head
        arcs.append(Arc(ids[head] if head else 0, re.sub(r"_ExD.*", "", word.relation)))
    return arcs


def _word(node: Node, arcs: tuple[Arc | None, ...]) -> Word:
    if node.tag[0] == UNSURE:
        return Word(node.form, node.lemma or None, None, None, None, arcs)
    upos = UPOS[node.tag[0]]
    if node.tag[0] == "c" and node.relation.startswith("AuxC"):
        upos = "SCONJ"
    elif node.tag[0] == "v" and arcs[0] and arcs[0].relation == "cop":
        upos = "AUX"
    lemma = node.form if upos == "PUNCT" else node.lemma or None
    return Word(node.form, lemma, upos, node.tag, ud_features(node.tag), arcs)
