"""Fits the weights that rank a word's analyses, so that their chances come true on dev."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from aegean.semitic.analyzer import Analyzer, Chances
from aegean.semitic.habits import familiarity, surroundings
from aegean.semitic.search import USUAL_WEIGHTS, Reach
from aegean.semitic.verses import Verse

MOST_VERSES = 1200
# Draws the weights towards the usual ones, which matters only when the dev set is small.
_CAUTION = 5.0

Choice = list[tuple[float, ...]]
"""The signals of each of a word's candidates, the right one first."""


def _choices(analyzer: Analyzer, verses: Sequence[Verse]) -> Iterator[Choice]:
    search, reach = analyzer.search, Reach.of(1)
    analyses = [analysis for verse in verses for analysis in verse.analyses]
    around = [surroundings(v.words, place) for v in verses for place in range(len(v.words))]
    familiar = cache(lambda encoded: familiarity(encoded, search.habits) or ())
    for respell in analyzer.alphabet.writings.values():
        chances = Chances(analyzer, [list(map(respell, verse.words)) for verse in verses])
        for place, (id, right) in enumerate(zip(chances.ids, analyses, strict=True)):
            gaps = chances.gaps(place, reach)
            found = search.candidates(chances.spellings[id], around[place], gaps, reach)
            if right in found and len(found) > 1:
                yield [found[each] + familiar(each) for each in sorted(found, key=right.__ne__)]


def fit_weights(analyzer: Analyzer, dev: Sequence[Verse]) -> list[float]:
    """A conditional logit, by Newton's method from zero."""
    choices = list(_choices(analyzer, dev[:: len(dev) // MOST_VERSES + 1])) if dev else []
    if not choices:
        return list(USUAL_WEIGHTS)
    sizes = list(map(len, choices))
    signals = np.array([candidate for choice in choices for candidate in choice])
    starts, weights = np.cumsum(sizes) - sizes, np.zeros(len(USUAL_WEIGHTS))
    for _ in range(15):
        scores = signals @ weights
        odds = np.exp(scores - np.maximum.reduceat(scores, starts).repeat(sizes))
        chances = odds / np.add.reduceat(odds, starts).repeat(sizes)
        expected = np.add.reduceat(signals * chances[:, None], starts)
        slope = (expected - signals[starts]).sum(axis=0) + _CAUTION * (weights - USUAL_WEIGHTS)
        curve = signals.T * chances @ signals - expected.T @ expected
        weights -= np.linalg.solve(curve + _CAUTION * np.eye(len(weights)), slope)
    return [round(weight, 3) for weight in weights.tolist()]
