"""The training sentences of every source, in one set of conventions."""

from functools import cache
from itertools import chain
from pathlib import Path

from aegean.train.examples import Example
from aegean.train.latin.features import harmonise_features
from aegean.train.latin.lemmas import Reference, follow_evalatin
from aegean.train.latin.nodes import words_of
from aegean.train.latin.syntax import harmonise_tree, join_words, keep_subtypes_of
from aegean.train.latin.treebanks import UNPARSED, read_sources


@cache
def training_sentences(mirror: Path) -> list[Example]:
    sources = read_sources(mirror)
    treebanks = [source for source in sources if source not in UNPARSED]
    for source in treebanks:
        sources[source] = list(map(join_words, sources[source]))
    follow_evalatin(chain.from_iterable(sources.values()))
    reference = Reference(chain.from_iterable(sources[source] for source in UNPARSED))
    for source in treebanks:
        reference.impose(sources[source])
        if source != "circse":
            for tree in sources[source]:
                harmonise_tree(tree)
    keep_subtypes_of(sources["circse"], chain.from_iterable(sources.values()))
    harmonise_features(sources)
    return [Example(source, words_of(tree)) for source, trees in sources.items() for tree in trees]
