"""How well a model's confidence matches how often it is right."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

import numpy as np

from aegean.corpus import Document
from aegean.tokens import Token

BINS = 15
_ANSWERS = {"tag": ("upos", "feats"), "lemma": ("lemma",), "head": ("head",)}

Judged = tuple[Token, float, bool]


def judged(
    gold: Iterable[Document], found: Iterable[Document], part: str, key: str
) -> list[Judged]:
    """Each word with a chance under `key` and a gold `part`, that chance, and if it was right."""
    answer = attrgetter(*_ANSWERS[part])
    return [
        (token, float(chance), answer(token) == answer(right))
        for documents in zip(gold, found, strict=True)
        for right, token in zip(*(document.tokens for document in documents), strict=True)
        if (chance := token.get(key)) and getattr(right, _ANSWERS[part][0]) is not None
    ]


def calibration_error(answers: Sequence[Judged]) -> float:
    """The mean gap between confidence and accuracy, over bins of equal width."""
    chances, is_right = np.array([answer[1:] for answer in answers], float).T
    bins = np.minimum(chances * BINS, BINS - 1).astype(int)
    return float(abs(np.bincount(bins, chances - is_right)).sum() / len(answers))
