"""From the network's chances at each gap to whole analyses, ranked with the lexicon's help."""

import math
from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from aegean.semitic.encoding import JOIN, edits_of
from aegean.semitic.habits import DOUBT, Familiarity, Habits, familiarity
from aegean.semitic.lexicon import SAME_POINTS, Lexicon
from aegean.semitic.pointing import NO_POINTING, Pointing, pointing
from aegean.semitic.spelling import UNDOTTED_SHIN, Spelling

Gap = dict[str, float]
"""The likely edits at a gap, best first, with the logarithms of their chances."""

RULED_OUT = math.log(1e-5)
"""The score of an edit that is not among the likely ones."""
_UNLIKELY = -4.0
_SHIN_OR_SIN = {UNDOTTED_SHIN: "CF"}


class Support(NamedTuple):
    """What speaks for an analysis of one word in one place."""

    network: float
    network_if_likely: float
    """The same but for a floor, since the network is too sure of what it thinks unlikely."""
    seen_with_these_points: float
    seen_otherwise: float
    seen_often: float
    seen_often_with_these_points: float
    seen_after_this_word: float
    seen_before_this_word: float


USUAL_WEIGHTS = (
    *Support(0.25, 0.4, 1.2, 0.0, 0.0, 0.4, 1.2, 1.0),
    *Pointing(-1.0, -1.0, -0.7, -1.0, -1.0, -1.0, 0.3),
    *Familiarity(-0.5, -1.0, -1.2, -0.6, -2.5, -0.8, 0.1, 0.2, 0.2, -0.3, -0.5),
)
"""An analysis scores the sum of its signals, weighted. Training fits these to its dev verses."""

Ranking = list[tuple[float, str]]
"""Analyses after their chances, best first."""


class Reach(NamedTuple):
    """How far a search goes."""

    width: int
    margin: float
    """It gives up on what the network scores this much below its favourite."""

    @classmethod
    def of(cls, wanted: int) -> "Reach":
        return cls(8, 6.0) if wanted == 1 else cls(8 * wanted, 14.0)


def _beam(letters: str, gaps: Sequence[Gap], reach: Reach) -> list[tuple[float, str]]:
    """Best first."""
    beam = [(score, edit) for edit, score in gaps[0].items()]
    for letter, gap in zip(letters, gaps[1:], strict=True):
        least = beam[0][0] + max(gap.values()) - reach.margin
        beam = [
            (total, text + reading + edit)
            for reading in _SHIN_OR_SIN.get(letter, letter)
            for edit, score in gap.items()
            for so_far, text in beam
            if (total := so_far + score) >= least
        ]
        beam.sort(reverse=True)
        del beam[reach.width :]
    return beam


def _score(encoded: str, gaps: Sequence[Gap]) -> float:
    return sum(
        [gap.get(edit, RULED_OUT) for gap, edit in zip(gaps, edits_of(encoded), strict=True)]
    )


class Search:
    def __init__(self, lexicon: Lexicon, habits: Habits, weights: Sequence[float]) -> None:
        self.lexicon, self.habits, self.weights = lexicon, habits, weights
        self._priors = lru_cache(maxsize=1 << 17)(self._prior)

    def _prior(self, encoded: str) -> float | None:
        """The score of its familiarity; `None` if it cannot be the analysis of one word."""
        if JOIN in encoded[1:-1] or not (signals := familiarity(encoded, self.habits)):
            return None
        doubt = self.habits.get(DOUBT + encoded, 0.0)
        return sum(map(mul, signals, self.weights[-len(signals) :]), doubt)

    def candidates(
        self, word: Spelling, around: tuple[str, str], gaps: Sequence[Gap], reach: Reach
    ) -> dict[str, tuple[float, ...]]:
        """Well-formed analyses with their `Support` and `Pointing`. One at least stands alone."""
        counts, likeness = self.lexicon.analyses(word)
        beam = _beam(word.letters, gaps, reach)
        scores = {text: score for score, text in beam if self._priors(text) is not None}
        scores |= {encoded: _score(encoded, gaps) for encoded in counts if encoded not in scores}
        if all(JOIN in text for text in scores):
            noun = word.letters.replace(UNDOTTED_SHIN, "C") + "/"
            scores[noun] = _score(noun, gaps)
        is_same, is_pointed, found = likeness == SAME_POINTS, any(word.points), {}
        for encoded, score in scores.items():
            seen: tuple[float, ...] = (0,) * 6
            if encoded in counts:
                often = math.log1p(counts[encoded])
                beside = [math.log1p(self.habits.get(key + encoded, 0)) for key in around]
                seen = is_same, not is_same, often, often * is_same, *beside
            points = pointing(word.points, encoded, self.habits) if is_pointed else NO_POINTING
            found[encoded] = score, max(score, _UNLIKELY), *seen, *points
        return found

    def rank(
        self, word: Spelling, around: tuple[str, str], gaps: Sequence[Gap], reach: Reach
    ) -> Ranking:
        found = self.candidates(word, around, gaps, reach)
        scores = [
            sum(map(mul, support, self.weights), self._priors(encoded) or 0.0)
            for encoded, support in found.items()
        ]
        best = max(scores)
        odds = [math.exp(score - best) for score in scores]
        total = sum(odds)
        return sorted(zip([each / total for each in odds], found, strict=True), reverse=True)


def _joins(encoded: str) -> tuple[bool, bool]:
    return encoded.startswith(JOIN), encoded.endswith(JOIN)


def with_whole_names(rankings: Sequence[Ranking]) -> list[Ranking]:
    """Keeps the analyses that agree with the best reading of the verse on which words are joined.

    An empty ranking stands for something that is no word, and so cannot be part of a name.
    """
    # After each word, and by whether its end is joined: the best score, and if its start was.
    steps: list[dict[bool, tuple[float, bool]]] = [{False: (0.0, False)}]
    for ranking in rankings:
        step: dict[bool, tuple[float, bool]] = {}
        for chance, encoded in ranking or [(1.0, "")]:
            start, end = _joins(encoded)
            if start in steps[-1]:
                own = steps[-1][start][0] + math.log(chance or 1e-300), start
                step[end] = max(own, step.get(end, own))
        steps.append(step)
    kept, end = [], False
    for ranking, step in zip(reversed(rankings), reversed(steps), strict=False):
        start = step[end][1]
        kept.append([each for each in ranking if _joins(each[1]) == (start, end)])
        end = start
    return kept[::-1]
