"""Runs each of our plugins through the kit that we publish, and shows that the kit finds faults."""

from importlib.metadata import entry_points
from types import SimpleNamespace

import attrs
import pytest

from aegean import Evidence, Offer, Script, Tier, hookimpl, testing
from aegean.onnx.generic import tokenize
from aegean.registry import Registry
from tests.annotation.passages import ANABASIS

SAMPLES = {
    "akkadian": "a-na be-li₂-ia qi₂-bi₂-ma um-ma ARAD-ka-a-ma",
    "cypriot": "pa-si-le-u-se · sa-ta-si-ku-po-ro-se",
    "cyprominoan": "102-109-004-013-023 | 082-096-088-023",
    "generic": "Hwæt! We Gardena in geardagum.",
    "greek": ANABASIS,
    "hebrew": "בְּרֵאשִׁית בָּרָא אֱלֹהִים אֵת הַשָּׁמַיִם",
    "latin": "Arma virumque cano. Gallia est omnis divisa in partes tres.",
    "lineara": "KA-U-DE-TA VIN 5\nKU-RO 130 ¹⁄₂",
    "linearb": "ti-ri-po-de , ai-ke-u , ke-re-si-jo , we-ke *201 2",
    "syriac": "ܒܪܫܝܬ ܐܝܬܘܗܝ ܗܘܐ ܡܠܬܐ",
}

for entry in entry_points(group="aegean"):
    if entry.module.startswith("aegean."):
        samples = {"greek": ANABASIS} if entry.name == "formats" else SAMPLES
        fields = {"plugin": entry.name, "samples": samples}
        globals()[f"Test_{entry.name}"] = type("Checks", (testing.PluginChecks,), fields)


@pytest.fixture
def kit_for(monkeypatch):
    def install(tokenizer=tokenize, backend=None):
        plugin = SimpleNamespace(
            aegean_scripts=hookimpl(lambda: [Offer("x", Script("x", "X", tokenizer))]),
            aegean_backends=hookimpl(lambda: [Offer("x.faulty", lambda: backend)]),
        )
        registry = Registry({"faulty": lambda: plugin})
        for module in ("script", "pipeline", "testing.checks"):
            monkeypatch.setattr(f"aegean.{module}.installed", lambda: registry)
        fields = {"plugin": "faulty", "samples": {"x": "one, two three."}}
        return type("Checks", (testing.PluginChecks,), fields)()

    return install


@attrs.frozen
class Counting:
    gives: frozenset
    needs = frozenset()
    evidence = Evidence(Tier.EXPLORATORY, "a test")

    def annotate(self, sentences):
        return {"lemma": list(map(str, range(sum(map(len, sentences)))))}


@pytest.mark.parametrize(
    "tokenizer",
    [
        lambda text, offset=0: tokenize(text),
        lambda text, offset=0: [token for token in tokenize(text, offset) if token.text != ","],
    ],
    ids=["ignores the offset", "drops commas"],
)
def test_the_kit_finds_a_faulty_tokenizer(kit_for, tokenizer):
    kit_for().test_a_script_loses_no_text("x")
    with pytest.raises(AssertionError):
        kit_for(tokenizer).test_a_script_loses_no_text("x")


def test_the_kit_finds_a_backend_that_gives_less_than_it_declares(kit_for):
    honest, boastful = Counting(frozenset({"lemma"})), Counting(frozenset({"lemma", "upos"}))
    kit_for(backend=honest).test_a_backend_gives_what_it_declares("x.faulty")
    with pytest.raises(AssertionError, match="upos"):
        kit_for(backend=boastful).test_a_backend_gives_what_it_declares("x.faulty")


def test_the_kit_finds_answers_that_depend_on_the_batch(kit_for):
    kit = kit_for(backend=Counting(frozenset({"lemma"})))
    with pytest.raises(AssertionError):
        kit.test_a_backend_answers_alike_in_a_batch_a_copy_and_a_thread("x.faulty")
