"""The Latin model.

A first network learns to parse words whose lemmas and tags it is given. It then parses LASLA,
which has classical prose and verse with those made by hand, and the model learns from all of it.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from pathlib import Path

import attrs

from aegean.latin.evaluation import GIVEN, gold
from aegean.onnx import load_model
from aegean.onnx.bundle import MANIFEST
from aegean.onnx.confidence import KEYS
from aegean.tokens import Token
from aegean.train.examples import Arc, Example
from aegean.train.fine_tuning import BaseModel
from aegean.train.latin.sentences import training_sentences
from aegean.train.latin.treebanks import UNPARSED
from aegean.train.latin.variants import reprinted, restyled
from aegean.train.recipe import Recipe, build
from aegean.train.settings import Settings, Shape

TEACHER_WORK = Path("runs", "latin-teacher")
TEACHER = Settings(
    first_mix={"circse": 7, "perseus": 13, "proiel": 40, "udante": 18, "ittb": 7, "vulgate": 15},
    last_mix={"circse": 22, "perseus": 20, "proiel": 36, "udante": 16, "ittb": 2, "vulgate": 4},
    shape=Shape(embedding=64, width=256, layers=4, arc=128, label=96, dropout=0.2),
    features=25_000,
    rounds=16,
    round_words=250_000,
    step_words=3000,
    batch_words=1000,
    feature_dropout=0.25,
    given_share=1.0,
)
SETTINGS = attrs.evolve(
    TEACHER,
    first_mix={
        "lasla": 35,
        "evalatin": 33,
        "circse": 2,
        "perseus": 4,
        "proiel": 13,
        "udante": 6,
        "ittb": 2,
        "vulgate": 5,
    },
    last_mix={
        "lasla": 28,
        "evalatin": 30,
        "circse": 9,
        "perseus": 7,
        "proiel": 15,
        "udante": 7,
        "ittb": 1,
        "vulgate": 3,
    },
    features=30_000,
    rounds=12,
    round_words=250_000,
    feature_dropout=0.15,
    given_share=0.5,
)
TRUST = {"perseus": 0.3, "proiel": 0.3, "udante": 0.2, "ittb": 0.1, "vulgate": 0.2}

# The first network's arcs are learned from only where it gives them this chance.
LIKELY = 0.5
_CHUNK = 2000


def _parsed(mirror: Path) -> list[Example]:
    return [example for example in training_sentences(mirror) if example.source not in UNPARSED]


def teacher_recipe(mirror: Path) -> Recipe:
    return Recipe(
        script="latin",
        examples=partial(_parsed, mirror),
        variants=partial(restyled, seed=TEACHER.seed),
        dev=gold("dev").documents,
        settings=TEACHER,
        source="circse",
        reads=("word",),
        keep=GIVEN,
        licence="CC-BY-NC-SA-4.0",
        evidence="Aegean's Latin model (CC BY-NC-SA 4.0); scores in docs/latin.md",
    )


def _with_trees(examples: Sequence[Example], teacher: Path) -> Iterator[Example]:
    parser = load_model(teacher, confidence=True)
    for start in range(0, len(examples), _CHUNK):
        chunk = examples[start : start + _CHUNK]
        sentences = [
            [Token(w.form, lemma=w.lemma, upos=w.upos, feats=w.feats) for w in example.words]
            for example in chunk
        ]
        found = parser.annotate(sentences)
        arcs = (
            Arc(head, relation) if float(dict(misc)[KEYS["head"]]) >= LIKELY else None
            for head, relation, misc in zip(
                found["head"], found["relation"], found["misc"], strict=True
            )
        )
        for source, words in chunk:
            yield Example(source, [word._replace(arcs=(next(arcs),)) for word in words])


def _examples(mirror: Path, teacher: Path) -> list[Example]:
    unparsed = [example for example in training_sentences(mirror) if example.source in UNPARSED]
    return [*_parsed(mirror), *_with_trees(unparsed, teacher)]


def _variants(examples: Sequence[Example]) -> Iterator[Example]:
    parsed = [example for example in examples if example.source not in UNPARSED]
    return chain(restyled(parsed, SETTINGS.seed + 1), reprinted(examples, SETTINGS.seed))


def recipe(mirror: Path) -> Recipe:
    """Trains the first network, unless `TEACHER_WORK` has it already."""
    first, teacher = teacher_recipe(mirror), TEACHER_WORK / "bundle"
    if not (teacher / MANIFEST).exists():
        build(first, TEACHER_WORK, teacher)
    return attrs.evolve(
        first,
        examples=partial(_examples, mirror, teacher),
        variants=_variants,
        settings=SETTINGS,
        trust=TRUST,
        base=BaseModel(teacher),
    )
