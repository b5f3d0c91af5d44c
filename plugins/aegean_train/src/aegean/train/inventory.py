"""The labels that a model chooses among, and the lexicon that it learns."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import attrs
import numpy as np
from numpy.typing import NDArray

from aegean.onnx.lexicon import MOST_STORED, Lexicon
from aegean.onnx.spelling import Spellings, hashes
from aegean.train.examples import UNSURE, Example

Tag = tuple[str, str, str]
Reading = tuple[str, str, Tag]
"""A form with its lemma and tag."""

IGNORED = -100
# Readings rarer than this beside their form's commonest are nearly all slips.
RAREST_SHARE = 0.01


def tag_of(upos: str | None, xpos: str | None, feats: str | None) -> Tag | None:
    return (upos, xpos or "_", feats or "_") if upos else None


@attrs.frozen
class TagFactors:
    """Tags are learned part by part, so that a rare one gains from all that resemble it."""

    sizes: list[int]
    values: NDArray[np.int64]
    """For each tag, the value of each part, or `IGNORED` where it is left open."""

    def incidence(self) -> NDArray[np.float32]:
        """For each tag, a 1 under each of the network's outputs that it is made of."""
        parts = zip(self.values.T, self.sizes, strict=True)
        return np.hstack([part[:, None] == np.arange(size) for part, size in parts], dtype="f4")

    @classmethod
    def of(cls, tags: Sequence[Tag]) -> "TagFactors":
        lengths = {len(xpos) for _, xpos, _ in tags}
        is_positional = len(lengths) == 1 and lengths != {1}
        parts = [
            {"": upos, **{str(place): letter for place, letter in enumerate(xpos)}}
            if is_positional
            else {"": upos, "xpos": xpos, **dict(f.partition("=")[::2] for f in feats.split("|"))}
            for upos, xpos, feats in tags
        ]
        sizes, columns = [], []
        for name in sorted({name for part in parts for name in part} - {"_"}):
            column = [part.get(name, "") for part in parts]
            ids = {value: id for id, value in enumerate(sorted(set(column) - {UNSURE}))}
            sizes.append(len(ids))
            columns.append([ids.get(value, IGNORED) for value in column])
        return cls(sizes, np.array(columns, dtype=np.int64).T)


def count_readings(
    examples: Iterable[Example], trust: Mapping[str, float]
) -> tuple[Counter[Reading], dict[Reading, float]]:
    """How often each reading occurs, and that count weighted by the trust in its sources."""
    by_source: defaultdict[str, Counter[tuple[str | None, ...]]] = defaultdict(Counter)
    seen = set()
    for example in examples:
        # Treebanks share sentences, and a word seen twice in that way is still seen once.
        key = tuple(word.form for word in example.words if word.upos != "PUNCT")
        if key not in seen:
            seen.add(key)
            by_source[example.source].update([word[:5] for word in example.words])
    counts: Counter[Reading] = Counter()
    weights: defaultdict[Reading, float] = defaultdict(float)
    for source, found in by_source.items():
        for (form, lemma, *labels), count in found.items():
            if form and lemma and (tag := tag_of(*labels)):
                counts[form, lemma, tag] += count
                weights[form, lemma, tag] += count * trust.get(source, 1.0)
    return counts, weights


def build_lexicon(
    weights: Mapping[Reading, float],
    lemmas: Sequence[str],
    tags: Sequence[Tag],
    base: Lexicon | None,
) -> Lexicon:
    """`base` is a lexicon to add to, whose lemmas and tags are the first of those given."""
    commonest: defaultdict[str, float] = defaultdict(float)
    for (form, _, _), weight in weights.items():
        commonest[form] = max(commonest[form], weight)
    readings = [r for r, weight in weights.items() if weight >= RAREST_SHARE * commonest[r[0]]]
    readings.sort(key=lambda reading: (-weights[reading], reading))
    spellings = Spellings([form for form, _, _ in readings])
    lemma_ids = {lemma: id for id, lemma in enumerate(lemmas)}
    tag_ids = {tag: id for id, tag in enumerate(tags)}
    columns: list[NDArray[Any]] = [
        spellings.keys,
        spellings.signatures,
        np.array([lemma_ids[lemma] for _, lemma, _ in readings], np.uint32),
        np.array([tag_ids[tag] for _, _, tag in readings], np.uint16),
        np.array([round(4 * math.log1p(50 * weights[r])) for r in readings], np.uint8),
    ]
    if base:
        columns = list(map(np.concatenate, zip(columns, attrs.astuple(base), strict=False)))
    order = np.lexsort((~columns[-1], columns[0]))
    if base:
        firsts = np.unique(np.rec.fromarrays(columns[:-1])[order], return_index=True)[1]
        order = order[np.sort(firsts)]
    keys = columns[0][order]
    order = order[np.arange(len(keys)) - keys.searchsorted(keys) < MOST_STORED]
    keys, signatures, lemma_column, tag_column, weight_column = (each[order] for each in columns)
    return Lexicon(keys, signatures, lemma_column, tag_column, weight_column, hashes(lemmas))
