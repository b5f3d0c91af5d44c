"""Opt-in: docs/ai.md says how to start a server for it."""

import os

import pytest

from aegean import ai

URL = os.environ.get("AEGEAN_TEST_LLM_URL")
MODEL = os.environ.get("AEGEAN_TEST_LLM_MODEL", "HuggingFaceTB/SmolLM2-135M-Instruct")


@pytest.mark.skipif(not URL, reason="needs a model: set AEGEAN_TEST_LLM_URL to its server")
def test_a_real_model_behind_a_real_server(mirror):
    client = ai.connect(base_url=URL, model=MODEL, max_tokens=48, temperature=0)
    result = ai.translate("ὁ ἀνὴρ ἔφη", client=client)
    assert str(result).startswith(f"[EXPLORATORY translation by {MODEL}")
    assert result.value.strip()
    assert not result.cached
    report = ai.run_eval(client)
    print(f"\n{report}", *report.details().rows, sep="\n")
    assert not report.notes
    assert report.outcomes[0].result.cached
    assert report.outcomes[0].result.value == result.value
