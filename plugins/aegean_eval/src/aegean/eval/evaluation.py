"""Scores a pipeline against gold annotation."""

from collections.abc import Iterable

from aegean.corpus import Document
from aegean.eval.scoring import Scores, score
from aegean.pipeline import Pipeline


def evaluate(
    pipeline: Pipeline, gold: Iterable[Document], raw: bool = False, subtypes: bool = False
) -> Scores:
    """With `raw`, the pipeline finds the words and the sentences too."""
    documents = list(gold)
    inputs = [document.text.replace("\n", " ") for document in documents] if raw else documents
    right, found = (
        [sentence.tokens for document in side for sentence in document.sentences]
        for side in (documents, pipeline.pipe(inputs))
    )
    return score(right, found, subtypes)
