"""The distinct words of a batch, so that features and lemmas are worked out once for each."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from itertools import count
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from aegean.onnx.bundle import Bundle
from aegean.onnx.features import embedding_rows, given_features, word_features
from aegean.onnx.lemmas import Choices
from aegean.onnx.spelling import Spellings
from aegean.script import get_script

T = TypeVar("T", bound=Hashable)


def distinct(items: Iterable[T]) -> tuple[list[T], NDArray[np.intp]]:
    """The items without repeats, and the place of each item among those."""
    ids: defaultdict[T, int] = defaultdict(count().__next__)
    places = np.fromiter(map(ids.__getitem__, items), np.intp)
    return list(ids), places


class Words:
    def __init__(self, bundle: Bundle, forms: Iterable[str], fold: Callable[[str], str]) -> None:
        written, self._ids = distinct(forms)
        # A form that is all marks has nothing left to fold.
        self._forms = [fold(form) or form for form in written]
        self._bundle = bundle
        spellings, lexicon = Spellings(self._forms), bundle.lemmatizer.lexicon
        features = word_features(spellings, lexicon.look_up(spellings), lexicon)
        self.rows = embedding_rows(features, bundle.features)[self._ids]

    def given_rows(
        self, annotations: Iterable[tuple[str | None, str | None, str | None]]
    ) -> NDArray[np.int32]:
        kinds, ids = distinct(annotations)
        rows = embedding_rows(given_features(kinds), self._bundle.features)
        return (rows if rows.any() else rows[:, :1])[ids]

    def lemmas(self, tags: NDArray[np.int64]) -> Choices:
        """The lemma of each word, given its tag."""
        size = len(self._bundle.manifest.tags)
        pairs, places = np.unique(self._ids * size + tags, return_inverse=True)
        forms = [self._forms[id] for id in (pairs // size).tolist()]
        lemmas, is_known, chances = self._bundle.lemmatizer.choose(
            forms, pairs % size, self._derive
        )
        return Choices(lemmas[places], is_known[places], chances[places])

    @cached_property
    def _grammar(self) -> Callable[[str, str], str | None] | None:
        """Loaded only when there is an unseen word."""
        return getattr(get_script(self._bundle.manifest.script), "derive_lemma", None)

    def _derive(self, form: str, tag: int) -> str | None:
        return self._grammar(form, self._bundle.manifest.tags[tag][1]) if self._grammar else None
