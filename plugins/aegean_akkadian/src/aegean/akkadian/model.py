"""The model that ships in this package."""

from collections.abc import Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from aegean.akkadian.roots import Verbs
from aegean.akkadian.spelling import fold, is_broken
from aegean.corpus import Document
from aegean.onnx import OnnxBackend
from aegean.pipeline import Pipeline
from aegean.tokens import Columns, Token
from aegean.trees import DepTree

BUNDLE = Path(__file__).with_name("bundle")

_ALPHABET = frozenset("aāâbdeēêghiīîklmnpqrsṣštṭuūûwyzʾ-")


@cache
def _headwords() -> tuple[frozenset[str], Verbs]:
    bundle = OnnxBackend(BUNDLE).bundle
    known, lexicon = bundle.lemmatizer, bundle.lemmatizer.lexicon
    is_verb = np.array([tag[0] == "VERB" for tag in bundle.manifest.tags])
    counts = np.bincount(lexicon.lemmas[is_verb[lexicon.tags]])
    forms_seen = {known.lemmas[id]: int(counts[id]) for id in np.flatnonzero(counts).tolist()}
    return frozenset(known.lemmas), Verbs(forms_seen)


def _better_guess(form: str, lemma: str, upos: str) -> str:
    """Edit rules suit endings, but a Semitic verb changes inside too."""
    lemmas, verbs = _headwords()
    if lemma in lemmas or is_broken(form):
        return lemma
    spelling = fold(form)
    if upos == "VERB" and spelling.islower() and (verb := verbs.find(spelling)):
        return verb
    return lemma if set(lemma.lower()) <= _ALPHABET | set(spelling.lower()) else spelling


class AkkadianBackend(OnnxBackend):
    """The network, with a second look at the lemmas that it made up."""

    def annotate(self, sentences: Sequence[Sequence[Token]]) -> Columns:
        found = super().annotate(sentences)
        rows = zip(
            chain(*sentences), found["lemma"], found["lemma_known"], found["upos"], strict=True
        )
        lemmas = [
            lemma if is_known else _better_guess(token.form, lemma, upos)
            for token, lemma, is_known, upos in rows
        ]
        return {**found, "lemma": lemmas}


def backend(**options: Any) -> AkkadianBackend:
    return AkkadianBackend(BUNDLE, **options)


def annotate(text: str | Document) -> Document:
    """The text in sentences, with each token's lemma, tags and place in the tree."""
    return Pipeline.default("akkadian")(text)


def parse(text: str | Document) -> list[DepTree]:
    """The dependency tree of each sentence."""
    return [DepTree.of(sentence.tokens) for sentence in annotate(text).sentences]
