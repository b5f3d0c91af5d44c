"""Measures every published figure of the Greek model: `python -m aegean.train.greek.claims`."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import attrs

from aegean import greek
from aegean.corpus import Document
from aegean.eval.calibration import calibration_error, judged
from aegean.eval.evaluation import evaluate
from aegean.eval.scoring import Scores, score
from aegean.greek.evaluation import reconciled_scores, ud_fold
from aegean.greek.text.folding import fold
from aegean.onnx import OnnxBackend
from aegean.onnx.confidence import KEYS
from aegean.onnx.lexicon import SAME_BUT_CASE
from aegean.onnx.spelling import Spellings
from aegean.pipeline import Pipeline
from aegean.tokens import Token
from aegean.train.commands import mirror_folder
from aegean.train.examples import Word
from aegean.train.greek.harmonise import harmonise
from aegean.train.greek.prague import read_prague
from aegean.train.greek.treebanks import AGDT, HOMER, PAPYGREEK, find

ALL = ("upos", "ufeats", "lemma", "uas", "las")

HELD_OUT_FILES = {
    "PapyGreek": (PAPYGREEK, "_reg"),
    "Trachiniae": (AGDT.replace("*.xml", "tlg0011.tlg001.*"), ""),
    "Odyssey 15": (HOMER.replace("*.xml", "tlg0012.tlg002.*_15.*"), ""),
}


def _gold(nlp: Pipeline, paths: Sequence[Path], layer: str, scheme: int) -> list[Document]:
    def token(word: Word) -> Token:
        head, relation = word.arcs[scheme] or (None, None)
        labels: dict[str, Any] = dict(
            zip(("lemma", "upos", "xpos", "feats"), word[1:5], strict=True)
        )
        like = nlp.script.token(word.form)
        return attrs.evolve(like, sentence=0, head=head, relation=relation, **labels)

    sentences = (harmonise(sentence) for path in paths for sentence in read_prague(path, layer))
    return [Document("gold", tuple(map(token, words))) for words in sentences if words]


def _on_unseen_forms(backend: OnnxBackend, gold: Sequence[Document], nlp: Pipeline) -> Scores:
    right, found = (
        [t for document in side for t in document.tokens] for side in (gold, nlp.pipe(gold))
    )
    forms = Spellings([fold(token.form) for token in right])
    matches = backend.bundle.lemmatizer.lexicon.look_up(forms).match.tolist()
    unseen = [place for place, match in enumerate(matches) if match < SAME_BUT_CASE]
    sides = (
        [[Token(side[p].text, lemma=side[p].lemma)] for p in unseen] for side in (right, found)
    )
    return score(next(sides), next(sides))


def _scores(nlp: Pipeline, backend: OnnxBackend) -> Iterator[tuple[str, Scores, Sequence[str]]]:
    test = ud_fold("perseus", "test").documents
    yield "UD Perseus test", evaluate(nlp, test), ALL
    yield "UD Perseus test, from raw text", evaluate(nlp, test, raw=True), ("words", *ALL)
    yield "UD Perseus test, unseen forms", _on_unseen_forms(backend, test, nlp), ("lemma",)
    yield "UD Perseus dev", evaluate(nlp, ud_fold("perseus", "dev")), ALL
    yield "UD PROIEL test", evaluate(nlp, ud_fold("proiel", "test")), ALL
    yield "Nestle 1904", reconciled_scores(greek.load_nt()), ("upos", "lemma")
    for name, (pattern, layer) in HELD_OUT_FILES.items():
        yield name, evaluate(nlp, _gold(nlp, find(mirror_folder(), pattern), layer, 0)), ALL
    tragedy = _gold(nlp, find(mirror_folder(), HELD_OUT_FILES["Trachiniae"][0]), "", 1)
    yield "Trachiniae, Prague trees", evaluate(nlp.configured(scheme="agdt"), tragedy), ALL[3:]


def measure() -> dict[str, Any]:
    """Scores are F1 with its 95% interval. All figures are in per cent."""
    nlp = Pipeline.default("greek", "neural")
    backend = nlp.backends[0]
    assert isinstance(backend, OnnxBackend)
    test = ud_fold("perseus", "test").documents
    found = list(nlp.configured(confidence=True).pipe(test))
    return {
        "command": f"python -m {__spec__.name}",
        "model": backend.bundle.manifest.checksums,
        "scores": {
            name: {"size": scores.words} | {row[0]: row[1:] for row in scores.rows(metrics)}
            for name, scores, metrics in _scores(nlp, backend)
        },
        "calibration_error": {
            part: round(100 * calibration_error(judged(test, found, part, key)), 2)
            for part, key in KEYS.items()
        },
    }


if __name__ == "__main__":
    print(json.dumps(measure(), indent=1))
