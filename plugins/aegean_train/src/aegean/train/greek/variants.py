"""Copies of training sentences, spelt as people paste them, where no rule can undo the change."""

import random
import unicodedata
from collections.abc import Callable, Iterator, Sequence

from aegean.greek.text.folding import SUBSCRIPT, fold
from aegean.letters import bare
from aegean.train.examples import Arc, Example, Word

Words = list[Word]


def _respelt(words: Words, change: Callable[[str], str]) -> Words:
    return [word._replace(form=fold(change(word.form))) for word in words]


def _with_adscripts(words: Words) -> Words:
    return _respelt(words, lambda form: unicodedata.normalize("NFD", form).replace(SUBSCRIPT, "ι"))


def _without_accents(words: Words) -> Words:
    return _respelt(words, lambda form: bare(form).title() if form[0].isupper() else bare(form))


def _in_capitals(words: Words) -> Words:
    return _respelt(random.choice([words, _with_adscripts(words)]), lambda form: bare(form).upper())


def _with_first_capital(words: Words) -> Words:
    return _respelt(words[:1], str.capitalize) + words[1:]


def _without_punctuation(words: Words) -> Words:
    """As in many inscriptions. Prague trees that hang on a comma lose those arcs."""
    kept = [id for id, word in enumerate(words, 1) if word.upos != "PUNCT"]
    ids = {old: new for new, old in enumerate([0, *kept])}

    def renumbered(arc: Arc | None) -> Arc | None:
        return Arc(ids[arc.head], arc.relation) if arc and arc.head in ids else None

    return [words[id - 1]._replace(arcs=tuple(map(renumbered, words[id - 1].arcs))) for id in kept]


def _unstopped(words: Words) -> Words:
    """As in a title or a line of verse."""
    is_head = any(arc and arc.head == len(words) for word in words for arc in word.arcs)
    return words[:-1] if words[-1].upos == "PUNCT" and not is_head else []


def _fragment(words: Words) -> Words:
    """As when someone looks up a word or two."""
    start = random.randrange(len(words))
    picked = words[start : start + random.choice([1, 1, 2, 3])]
    return [word._replace(arcs=(None,) * len(word.arcs)) for word in picked]


SHARES: dict[Callable[[Words], Words], float] = {
    _without_accents: 0.025,
    _in_capitals: 0.012,
    _with_adscripts: 0.012,
    _with_first_capital: 0.03,
    _without_punctuation: 0.03,
    _unstopped: 0.02,
    _fragment: 0.15,
}


def variants(examples: Sequence[Example], seed: int) -> Iterator[Example]:
    random.seed(seed)
    for change, share in SHARES.items():
        for example in random.sample(examples, round(share * len(examples))):
            if words := change(example.words):
                yield Example(example.source, words)
