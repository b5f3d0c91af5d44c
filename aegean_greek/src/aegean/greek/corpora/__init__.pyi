from .editions import Edition as Edition
from .new_testament import load_nt as load_nt
from .search import catalog as catalog
from .treebank import load_gold_trees as load_gold_trees
from .works import load_work as load_work
