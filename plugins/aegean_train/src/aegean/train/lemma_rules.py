"""Learns the lemmatizer's tables: real headwords, and edit rules by tag and ending."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping

import attrs
import numpy as np

from aegean.letters import bare
from aegean.onnx.edit_trees import learn_rule
from aegean.onnx.lemmas import Lemmatizer, context_keys
from aegean.onnx.spelling import Hashes, hashes
from aegean.train.encoding import Vocabulary
from aegean.train.inventory import Reading, Tag

RULES_FOR_A_CONTEXT = 24
# Unseen words behave like rare ones, so a frequent reading counts for no more than this.
HEAVIEST_READING = 0.1
# A lemma outside the dictionary is taken for real once it has this much weight.
VOUCHED_FOR = 0.2


def learn_lemmatizer(vocabulary: Vocabulary, dictionary: Collection[str] = ()) -> Lemmatizer:
    """`dictionary` has more real headwords, which need not have occurred."""
    totals: defaultdict[str, float] = defaultdict(float)
    for (_, lemma, _), weight in vocabulary.readings.items():
        totals[lemma] += weight
    lemmas = [*vocabulary.lemmas, *sorted(set(dictionary) - set(totals))]
    weights = [
        1 + round(math.log1p(50 * totals[lemma]))
        if lemma in dictionary or totals[lemma] >= VOUCHED_FOR
        else 0
        for lemma in lemmas
    ]
    keys = hashes(list(map(bare, lemmas)))
    order = np.argsort(keys, kind="stable")
    tag_ids = {tag: id for id, tag in enumerate(vocabulary.tags)}
    return Lemmatizer(
        vocabulary.lexicon,
        vocabulary.factors.values.astype(np.int16),
        lemmas,
        np.array(weights, np.uint8),
        keys[order],
        order.astype(np.uint32),
        *attrs.astuple(_contexts(vocabulary.readings, tag_ids), recurse=False),
    )


@attrs.frozen
class _Contexts:
    rules: list[str]
    keys: Hashes
    rule_ids: np.typing.NDArray[np.uint32]
    shares: np.typing.NDArray[np.float16]


def _contexts(readings: Mapping[Reading, float], tag_ids: Mapping[Tag, int]) -> _Contexts:
    rule_of = {
        pair: json.dumps(learn_rule(*pair), ensure_ascii=False)
        for pair in {r[:2] for r in readings}
    }
    lemmas_by_rule = Counter(rule for rule, _ in {(r, lemma) for (_, lemma), r in rule_of.items()})
    # A rule of one lemma alone can still give an unseen compound, but seldom does.
    rules = sorted(rule for rule, count in lemmas_by_rule.items() if count > 1)
    rule_ids = {rule: id for id, rule in enumerate(rules)}
    kept = [reading for reading in readings if rule_of[reading[:2]] in rule_ids]
    keys = context_keys([r[0] for r in kept], np.array([tag_ids[r[2]] for r in kept], np.int64))
    found: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for reading, row in zip(kept, keys.tolist(), strict=True):
        weight = round(100 * min(readings[reading], HEAVIEST_READING))
        for key in set(row):
            found[key][rule_ids[rule_of[reading[:2]]]] += weight
    rows = [
        (key, rule, weight / (counts.total() + 10))
        for key, counts in sorted(found.items())
        if counts.total() > 100 * HEAVIEST_READING
        for rule, weight in counts.most_common(RULES_FOR_A_CONTEXT)
    ]
    columns = list(zip(*rows, strict=True)) or [(), (), ()]
    return _Contexts(
        rules,
        np.array(columns[0], np.uint64),
        np.array(columns[1], np.uint32),
        np.array(columns[2], np.float16),
    )
