"""The rules that bring other treebanks into CIRCSE's conventions, and what is kept out."""

import pytest

from aegean.train.examples import Example
from aegean.train.latin import treebanks
from aegean.train.latin.lemmas import Reference
from aegean.train.latin.nodes import Node, words_of
from aegean.train.latin.syntax import harmonise_tree, join_words
from aegean.train.latin.variants import restyled
from aegean.trees import find_cycle


def tree(*words):
    """Each word is `form lemma UPOS head relation Feature=Value...`."""
    rows = [word.split() for word in words]
    nodes = [Node(*row[:3], dict(pair.split("=") for pair in row[5:]), row[4]) for row in rows]
    for node, row in zip(nodes, rows, strict=True):
        node.head = [None, *nodes][int(row[3])]
    return nodes


def arcs(nodes):
    return [tuple(word.arcs[0]) for word in words_of(nodes)]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (
            ["urbem urbs NOUN 0 root Case=Acc", "captam capio VERB 1 nmod Case=Acc"],
            [(0, "root"), (1, "acl")],
        ),
        (
            ["utitur utor VERB 0 root", "gladio gladius NOUN 1 obj Case=Abl"],
            [(0, "root"), (1, "obl:arg")],
        ),
        (
            ["est sum AUX 0 root", "mihi ego PRON 1 obl Case=Dat", "liber liber NOUN 1 nsubj"],
            [(2, "cop"), (0, "root"), (2, "nsubj")],
        ),
        (
            ["licet licet VERB 0 root", "ire eo VERB 1 xcomp VerbForm=Inf"],
            [(0, "root"), (1, "csubj")],
        ),
    ],
)
def test_trees_are_rewritten(words, expected):
    nodes = tree(*words)
    harmonise_tree(nodes)
    assert arcs(nodes) == expected


def test_nec_is_one_word():
    nodes = join_words(tree("ne ne ADV 3 advmod", "c que CCONJ 3 cc", "uenit uenio VERB 0 root"))
    assert (nodes[0].form, nodes[0].lemma) == ("nec", "neque")
    assert arcs(nodes) == [(2, "cc"), (0, "root")]


def test_a_lemma_is_respelt_but_a_homonym_is_not():
    reference = Reference([tree("epistulam epistola NOUN 0 root", "maria mare NOUN 1 conj")])
    nodes = tree("epistulam epistula NOUN 0 root", "Maria maria PROPN 1 nmod")
    reference.impose([nodes])
    assert [node.lemma for node in nodes] == ["epistola", "maria"]


def test_restyled_sentences_are_still_trees():
    words = words_of(
        tree(
            *("magna magnus ADJ 2 amod", "urbs urbs NOUN 0 root", "est sum AUX 2 cop"),
            *("et et CCONJ 5 cc", "portus portus NOUN 2 conj", "tutus tutus ADJ 5 amod"),
        )
    )
    copies = list(restyled([Example("proiel", words)] * 50, seed=0))
    assert len({tuple(copy.words) for copy in copies}) > 10
    for copy in copies:
        heads = [word.arcs[0].head for word in copy.words]
        assert heads.count(0) == 1
        assert not find_cycle(heads)


def test_no_test_or_dev_sentence_is_trained_on(mirror, monkeypatch):
    monkeypatch.setattr(treebanks, "FILES", {"circse": treebanks.FILES["circse"]})
    [trees] = treebanks.read_sources(mirror).values()
    forms = {node.form for each in trees for node in each}
    assert {"Agamemnon", "Oedipus"} & forms
    assert not {"Germania", "Suebi", "Eurystheus", "Megara"} & forms
