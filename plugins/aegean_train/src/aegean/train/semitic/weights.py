"""Fits the weights that rank a word's analyses, so that their chances come true on dev."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from aegean.semitic.analyzer import Analyzer, Chances
from aegean.semitic.habits import familiarity, surroundings
from aegean.semitic.search import USUAL_WEIGHTS, Reach
from aegean.semitic.verses import Verse

MOST_VERSES = 2000
_ONE_RESPELT_IN = 5
# Draws the weights towards the usual ones, which matters only when the dev set is small.
_CAUTION = 5.0
_LONGEST_STEP = 0.25

Choice = list[tuple[float, ...]]
"""The signals of each of a word's candidates, the right one first."""


def _choices(analyzer: Analyzer, dev: Sequence[Verse]) -> Iterator[Choice]:
    """From all the verses as they are, and from some in each of the other ways of writing."""
    search, reach = analyzer.search, Reach.of(1)
    verses = [
        verse.respelt(respell)
        for number, respell in enumerate(analyzer.alphabet.writings.values())
        for verse in (dev[number::_ONE_RESPELT_IN] if number else dev)
    ]
    chances = Chances(analyzer, [verse.words for verse in verses])
    familiar = cache(lambda encoded: familiarity(encoded, search.habits) or ())
    words = ((verse, number) for verse in verses for number in range(len(verse.words)))
    for place, (verse, number) in enumerate(words):
        around, right = surroundings(verse.words, number), verse.analyses[number]
        found = search.candidates(verse.words[number], around, chances.gaps(place, reach), reach)
        if right in found and len(found) > 1:
            yield [found[each] + familiar(each) for each in sorted(found, key=right.__ne__)]


def fit_weights(analyzer: Analyzer, dev: Sequence[Verse]) -> list[float]:
    """A conditional logit, by Newton's method in steps too short to overshoot."""
    choices = list(_choices(analyzer, dev[:: len(dev) // MOST_VERSES + 1])) if dev else []
    if not choices:
        return list(USUAL_WEIGHTS)
    sizes = list(map(len, choices))
    signals = np.array([candidate for choice in choices for candidate in choice])
    starts, weights = np.cumsum(sizes) - sizes, np.array(USUAL_WEIGHTS)
    for _ in range(20):
        scores = signals @ weights
        odds = np.exp(scores - np.maximum.reduceat(scores, starts).repeat(sizes))
        chances = odds / np.add.reduceat(odds, starts).repeat(sizes)
        expected = np.add.reduceat(signals * chances[:, None], starts)
        slope = (expected - signals[starts]).sum(axis=0) + _CAUTION * (weights - USUAL_WEIGHTS)
        curve = signals.T * chances @ signals - expected.T @ expected
        step = np.linalg.solve(curve + _CAUTION * np.eye(len(weights)), slope)
        weights -= step / max(1.0, abs(step).max() / _LONGEST_STEP)
    return [round(weight, 3) for weight in weights.tolist()]
