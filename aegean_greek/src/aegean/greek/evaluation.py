"""Scores of the default pipeline on the standard test sets."""

from pathlib import Path
from typing import Any

from aegean import data
from aegean.corpus import Corpus
from aegean.errors import unknown
from aegean.greek.default import default_pipeline
from aegean.registry import installed
from aegean.sources import read

SPLITS = ("dev", "test")
PINS = Path(__file__).with_name("evaluation.tsv")

UD_PERSEUS = data.pinned(
    PINS,
    "ud-perseus",
    "UD Ancient Greek Perseus",
    "CC BY-NC-SA 2.5",
    "Giuseppe G. A. Celano and Daniel Zeman, UD Ancient Greek Perseus",
)
UD_PROIEL = data.pinned(
    PINS,
    "ud-proiel",
    "UD Ancient Greek PROIEL",
    "CC BY-NC-SA 3.0",
    "Dag Haug and others, UD Ancient Greek PROIEL",
)
TREEBANKS = {"perseus": UD_PERSEUS, "proiel": UD_PROIEL}


def ud_fold(treebank: str, split: str) -> Corpus:
    if treebank not in TREEBANKS:
        raise unknown("treebank", treebank, TREEBANKS)
    if split not in SPLITS:
        raise unknown("split", split, SPLITS)
    dataset = TREEBANKS[treebank]
    file = next(file for file in dataset.files if file.path.endswith(f"-{split}.conllu"))
    return read(data.fetch_file(dataset, file))


def ud_scores(treebank: str, split: str, raw: bool = False) -> Any:
    evaluate = installed().load("capabilities", "*.evaluate", package="aegean-eval")
    return evaluate(default_pipeline(), ud_fold(treebank, split), raw)


def evaluate_on_ud(
    treebank: str = "perseus", split: str = "test", raw: bool = False
) -> dict[str, float]:
    """The CoNLL 2018 metrics, from 0 to 1: on the fold's own words, or with `raw` on its text."""
    return dict(ud_scores(treebank, split, raw).f1())


def bootstrap_ud(
    treebank: str = "perseus", split: str = "test", resamples: int = 999
) -> dict[str, tuple[float, float]]:
    """The 95% interval of each metric."""
    return dict(ud_scores(treebank, split).intervals(resamples))
