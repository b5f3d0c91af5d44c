"""A tagger, lemmatizer and parser from a user's CoNLL-U."""

import json
from collections.abc import Sequence
from pathlib import Path

import attrs

from aegean.corpus import Document
from aegean.errors import InputError
from aegean.eval.evaluation import evaluate
from aegean.onnx import OnnxBackend, load_model
from aegean.pipeline import Pipeline
from aegean.script import get_script
from aegean.sources import read
from aegean.train.examples import Example, examples_of
from aegean.train.fine_tuning import BaseModel
from aegean.train.own_data import FIRST, SECOND, Options, build_own, held_out, own_recipe

READS = ("word", "punct", "numeral", "logogram", "symbol")
DEV_SHARE, TEST_SHARE = 0.05, 0.1


def _sentences(paths: Sequence[str], script: str) -> list[Document]:
    """Each sentence as a document, so that some can be held out."""
    documents = [document for path in paths for document in read(path, script=script)]
    for document in documents:
        if document.tokens and not document.has_sentences:
            raise InputError(f"{document.id} is not annotated; training needs CoNLL-U")
    return [each for document in documents for each in document.by_sentence()]


def _base(name: str, script: str) -> BaseModel:
    if name != "shipped":
        return BaseModel(Path(name))
    backend = Pipeline.default(script).backends[0]
    if not isinstance(backend, OnnxBackend):
        raise InputError(f"{script} has no shipped model to fine-tune")
    return BaseModel(backend.folder)


def _completed(examples: Sequence[Example], base: BaseModel | None) -> list[Example]:
    """Without trees if there is none at all, and with the base's XPOS where the user has none."""
    has_trees = any(word.arcs[0] for example in examples for word in example.words)
    xpos = {(upos, feats): x for upos, x, feats in base.vocabulary.tags[::-1]} if base else {}
    return [
        example._replace(
            words=[
                word._replace(
                    xpos=word.xpos or xpos.get((word.upos or "", word.feats or "_")),
                    arcs=word.arcs if has_trees or base else (),
                )
                for word in example.words
            ]
        )
        for example in examples
    ]


def train_parser(
    script: str,
    first: Sequence[str],
    second: Sequence[str],
    test: Sequence[str],
    base_name: str | None,
    options: Options,
) -> dict[str, float]:
    """Writes the bundle, and gives its scores on `test` or on a tenth of the last dataset."""
    base = _base(base_name, script) if base_name else None
    if base and base.manifest.script != script:
        raise InputError(f"{base_name} is a model for {base.manifest.script}, not for {script}")
    data = {FIRST: _sentences(first, script), SECOND: _sentences(second, script)}
    last, tests = SECOND if second else FIRST, _sentences(test, script)
    if not test:
        data[last], tests = held_out(data[last], TEST_SHARE, options.seed)
    data[last], dev = held_out(data[last], DEV_SHARE, options.seed)
    reads = base.manifest.reads if base else READS
    found = [each for source in data for each in examples_of(data[source], script, source, reads)]
    examples = _completed(found, base)
    recipe = own_recipe(script, examples, options, base)
    schemes = ("ud",) if examples[0].words[0].arcs else ()
    build_own(attrs.evolve(recipe, dev=dev, reads=reads, schemes=schemes), options.output)
    nlp = Pipeline(get_script(script), (load_model(options.output),))
    scores = evaluate(nlp, tests).f1() if tests else {}
    report = {"test_sentences": len(tests), **scores}
    (options.output / "report.json").write_text(json.dumps(report, indent=1) + "\n", "utf-8")
    return scores
