"""Brings every source's lemmas and word classes into line with LASLA's, as EvaLatin has them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from aegean.train.latin.nodes import Node, Tree

Entry = tuple[str, str]
"""A lemma and its word class."""

# Where the two releases of LASLA differ.
_EVALATIN = {
    ("ac", "CCONJ"): ("atque", "CCONJ"),
    ("nec", "CCONJ"): ("neque", "CCONJ"),
    ("is", "DET"): ("is", "PRON"),
    ("unus", "DET"): ("unus", "NUM"),
    **{(lemma, "DET"): (lemma, "ADJ") for lemma in ("multus", "paucus", "ceterus")},
    **{(lemma, "NOUN"): (lemma, "ADJ") for lemma in ("natus", "diuus")},
}
_PLURALS = {"ego": "nos", "tu": "uos"}

# An entry is one of a form's own once it has this share of its uses.
_USUAL = 0.1
# The share of an entry's uses that another must fit, to be the same word.
_SAME_WORD = 0.6


def follow_evalatin(trees: Iterable[Tree]) -> None:
    for tree in trees:
        for node in tree:
            node.lemma, node.upos = _EVALATIN.get((node.lemma, node.upos), (node.lemma, node.upos))
            if node.lemma in _PLURALS and node.form.lower().startswith(("no", "uo", "ue")):
                node.lemma = _PLURALS[node.lemma]


def _may_replace(own: Entry, other: Entry) -> bool:
    if (own[1], other[1]) in (("NOUN", "PROPN"), ("VERB", "AUX")):
        return True
    # Verbs have other features than their homonyms, and names and quoted words other meanings.
    is_fixed = "VERB" in (own[1], other[1]) or own[1] in ("PROPN", "X")
    return own[1] == other[1] or (own[0] == other[0] and not is_fixed)


class Reference:
    """The entries that each form has in the sources whose conventions we follow."""

    def __init__(self, trees: Iterable[Tree]) -> None:
        self._entries: defaultdict[str, Counter[Entry]] = defaultdict(Counter)
        self._totals: Counter[Entry] = Counter()
        for tree in trees:
            for node in tree:
                self._entries[node.form.lower()][node.lemma, node.upos] += 1
                self._totals[node.lemma, node.upos] += 1

    def _counterpart(self, own: Entry, nodes: Sequence[Node]) -> Entry:
        """The entry that the reference has for most of the same forms, if it hardly has `own`."""
        fits: Counter[Entry] = Counter()
        for form, uses in Counter(node.form.lower() for node in nodes).items():
            entries = self._entries.get(form, Counter())
            fits.update(
                {e: uses for e, count in entries.items() if count >= _USUAL * entries.total()}
            )
        options = [
            (entry[1] == own[1], count, self._totals[entry], entry)
            for entry, count in fits.items()
            if count >= _SAME_WORD * len(nodes)
            and self._totals[own] < _USUAL / 2 * self._totals[entry]
            and (entry[0] == own[0] or not self._totals[own])
            and _may_replace(own, entry)
        ]
        return max(options)[-1] if options else own

    def impose(self, trees: Iterable[Tree]) -> None:
        uses: defaultdict[Entry, list[Node]] = defaultdict(list)
        for tree in trees:
            for node in tree:
                uses[node.lemma, node.upos].append(node)
        for own, nodes in uses.items():
            entry = self._counterpart(own, nodes)
            for node in nodes:
                node.lemma, node.upos = entry
