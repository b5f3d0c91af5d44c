import networkx
import numpy as np
import pytest

from aegean.onnx.decoding import best_trees


def best_total(scores, single_root):
    """By networkx's Edmonds. A prohibitive charge on the root's arcs leaves only one of them."""
    charge = 1e4 * single_root
    graph = networkx.DiGraph()
    for (word, head), score in np.ndenumerate(scores):
        graph.add_edge(*(("root", word) if word == head else (head, word)), weight=score)
    for word in range(len(scores)):
        graph["root"][word]["weight"] -= charge
    return networkx.maximum_spanning_arborescence(graph).size("weight") + charge


@pytest.mark.parametrize("single_root", [True, False])
@pytest.mark.parametrize("root_bias", [-3, 0, 3])
@pytest.mark.parametrize("length", [1, 2, 3, 6, 15])
def test_trees_score_as_high_as_an_independent_decoders(length, root_bias, single_root):
    scores = np.random.default_rng(length).normal(size=(15, length, length))
    scores += root_bias * np.eye(length)
    for heads, own in zip(best_trees(scores, single_root), scores, strict=True):
        graph = networkx.DiGraph((-1 if h == w else h, w) for w, h in enumerate(heads.tolist()))
        assert networkx.is_arborescence(graph)
        assert graph.out_degree(-1) == 1 or not single_root
        total = own[np.arange(length), heads].sum()
        assert total == pytest.approx(best_total(own, single_root))


@pytest.mark.parametrize("length", [2, 5, 40])
def test_ties_still_give_one_root(length):
    for scores in (np.zeros((1, length, length)), np.eye(length)[None]):
        assert (best_trees(scores)[0] == np.arange(length)).sum() == 1
