"""Copies of training sentences, changed towards what the treebanks have too little of."""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from aegean.train.examples import Arc, Example, Word

Words = list[Word]

_ENCLITICS = ("que", "ue", "ne", "cum")
_LONGEST_JOINED = 45


def _relation(word: Word) -> str:
    return (word.arcs[0] and word.arcs[0].relation) or ""


def _rearranged(words: Words, order: Sequence[int]) -> Words:
    """The words with these ids, in this order."""
    ids = {old: new for new, old in enumerate([0, *order])}

    def renumbered(arc: Arc | None) -> Arc | None:
        return Arc(ids[arc.head], arc.relation) if arc and arc.head in ids else None

    return [words[id - 1]._replace(arcs=(renumbered(words[id - 1].arcs[0]),)) for id in order]


def _free_leaves(words: Words) -> set[int]:
    """The words that head nothing and carry no enclitic."""
    heads = {word.arcs[0].head for word in words if word.arcs[0]}
    hosts = {id for id, word in enumerate(words) if word.form in _ENCLITICS}
    return set(range(1, len(words) + 1)) - heads - hosts


def _terse(words: Words) -> Words:
    """Without est and et, as historians and poets write."""
    leaves = _free_leaves(words)

    def is_spared(id: int, word: Word) -> bool:
        is_copula = word.form in ("est", "sunt", "erat", "erant", "esse") and word.upos == "AUX"
        is_link = id > 1 and word.form in ("et", "atque", "ac") and _relation(word) == "cc"
        return id in leaves and random.random() < 0.8 * is_copula + 0.3 * is_link

    return _rearranged(words, [id for id, word in enumerate(words, 1) if not is_spared(id, word)])


def _interlaced(words: Words) -> Words:
    """With words moved away from their heads, as in verse."""
    leaves = _free_leaves(words)

    def place(id: int) -> float:
        relation = _relation(words[id - 1])
        if id in leaves and relation in ("amod", "det", "nmod", "acl") and random.random() < 0.6:
            return id + random.uniform(-4.5, 2.5)
        # Nothing comes between an enclitic and its host.
        return id - 0.999 * (words[id - 1].form in _ENCLITICS)

    return _rearranged(words, sorted(range(1, len(words) + 1), key=place))


def _run_on(first: Words, second: Words) -> Words:
    """Two sentences as one: LASLA goes on past a colon, where most treebanks stop."""
    roots = [id for id, word in enumerate(first, 1) if _relation(word) == "root"]
    if not roots or len(first) + len(second) > _LONGEST_JOINED:
        return second

    def moved(arc: Arc | None) -> Arc | None:
        return arc and (
            Arc(arc.head + len(first), arc.relation) if arc.head else Arc(roots[0], "conj")
        )

    return first + [word._replace(arcs=(moved(word.arcs[0]),)) for word in second]


def restyled(examples: Sequence[Example], seed: int) -> Iterator[Example]:
    """A copy of each hand-made tree, in the manner of Tacitus or of verse."""
    random.seed(seed)
    for before, example in pairwise(examples):
        words = example.words
        if example.source != "circse" and random.random() < 0.5:
            words = _run_on(before.words, words)
        words = _terse(words)
        if example.source == "circse" or random.random() < 0.35:
            words = _interlaced(words)
        if words and words != example.words:
            yield Example(example.source, words)


def _recased(words: Words, change: Callable[[str], str], chance: float = 1.0) -> Words:
    return [
        word._replace(form=change(word.form))
        if word.form not in _ENCLITICS[:2] and random.random() < chance
        else word
        for word in words
    ]


def _with_first_capital(words: Words) -> Words:
    return _recased(words[:1], str.capitalize) + words[1:]


def _with_line_capitals(words: Words) -> Words:
    return _recased(_with_first_capital(words), str.capitalize, 1 / 7)


def _fragment(words: Words) -> Words:
    """As when someone looks up a word or two."""
    start = random.randrange(len(words))
    picked = words[start : start + random.choice([1, 1, 2, 3])]
    return [word._replace(arcs=(None,)) for word in picked]


_SHARES: dict[Callable[[Words], Words], float] = {
    _with_first_capital: 0.2,
    _with_line_capitals: 0.04,
    lambda words: _recased(words, str.lower): 0.03,
    lambda words: _recased(words, str.upper): 0.02,
    _fragment: 0.1,
}


def reprinted(examples: Sequence[Example], seed: int) -> Iterator[Example]:
    """Copies with the capitals of other editions, and fragments."""
    random.seed(seed)
    for change, share in _SHARES.items():
        for example in random.sample(examples, round(share * len(examples))):
            yield Example(example.source, change(example.words))
