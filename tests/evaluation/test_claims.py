"""The published figures are those that were measured, on the model that ships."""

import json
import re
from pathlib import Path

from aegean import greek
from aegean.greek_neural.model import BUNDLE
from aegean.onnx.bundle import read_manifest

ROOT = Path(__file__).parents[2]
CLAIMS = json.loads((ROOT / "docs/claims.json").read_bytes())
METRICS = ("upos", "ufeats", "lemma", "uas", "las")


def row(page, name):
    text = (ROOT / page).read_text("utf-8")
    return re.findall(r"[\d.,]+\d", re.search(rf"^\| {re.escape(name)} \|(.*)", text, re.M)[1])


def test_the_claims_are_about_the_shipped_model():
    assert CLAIMS["model"] == read_manifest(BUNDLE).checksums


def test_the_docs_give_the_claims():
    for name, scores in CLAIMS["scores"].items():
        figures = [f"{scores[metric][0]:.1f}" for metric in METRICS if metric in scores]
        assert row("docs/accuracy.md", name) == [f"{scores['size']:,}", *figures]
    errors = [f"{error:.1f}" for error in CLAIMS["calibration_error"].values()]
    assert row("docs/accuracy.md", "Expected calibration error") == errors
    assert row("README.md", "Aegean") == row("docs/accuracy.md", "UD Perseus test")[1:]


def test_the_main_claim_still_holds(mirror):
    # Another processor may round a few near ties the other way.
    found, claimed = greek.evaluate_on_ud(), CLAIMS["scores"]["UD Perseus test"]
    assert all(abs(100 * found[metric] - claimed[metric][0]) < 0.15 for metric in METRICS)
