"""Dependency trees: the parser's, and the treebank's gold ones."""

from aegean.greek.annotation import parse
from aegean.greek.corpora import load_gold_trees
from aegean.trees import DepToken, DepTree

__all__ = ["DepToken", "DepTree", "load_gold_trees", "parse"]
