import subprocess
import sys
from types import SimpleNamespace

import pytest

import aegean
from aegean.errors import MissingCapabilityError, PluginError, UnknownNameError
from aegean.hooks import Offer, hookimpl
from aegean.registry import Registry, installed


def plugin(hook="aegean_scripts", *offers):
    return lambda: SimpleNamespace(**{hook: hookimpl(lambda: offers)})


def test_a_plugin_that_fails_to_import_is_named_and_the_rest_work():
    def broken():
        raise ImportError("no module named marble")

    registry = Registry({"bad": broken, "good": plugin("aegean_scripts", Offer("luwian", 1))})
    assert registry.problems == [("bad", "ImportError: no module named marble")]
    assert registry.load("scripts", "luwian") == 1


def test_a_misspelt_hook_is_reported():
    registry = Registry({"typo": plugin("aegean_scrips", Offer("luwian", 1))})
    [(name, problem)] = registry.problems
    assert name == "typo"
    assert "aegean_scrips" in problem


def test_a_repeated_name_is_reported_and_the_first_keeps_it():
    registry = Registry(
        {name: plugin("aegean_scripts", Offer("luwian", [name])) for name in ("one", "two")}
    )
    assert registry.load("scripts", "luwian") == ["one"]
    assert registry.problems == [("two", "'luwian' is among the scripts of one already")]


def test_a_target_is_imported_only_when_it_is_needed():
    registry = Registry({"lazy": plugin("aegean_scripts", Offer("luwian", "no_such_module:X"))})
    assert not registry.problems
    with pytest.raises(PluginError, match="plugin lazy cannot load 'luwian'"):
        registry.load("scripts", "luwian")


def test_offers_come_best_first():
    offers = Offer("x.rules", 0), Offer("x.neural", 0, rank=9), Offer("y.rules", 0)
    registry = Registry({"p": plugin("aegean_backends", *offers)})
    assert list(registry.offers("backends", "x.")) == ["neural", "rules"]


def test_what_is_absent_names_the_package_to_install():
    with pytest.raises(MissingCapabilityError, match="install aegean-eval"):
        Registry({}).load("capabilities", "*.evaluate", package="aegean-eval")


def test_everything_that_our_plugins_offer_loads():
    registry = installed()
    assert registry.problems == []
    for name in registry.plugins:
        for kind, offer in registry.offered_by(name):
            assert registry.load(kind, offer) is not None


def test_an_unknown_script_or_capability_lists_the_choices():
    with pytest.raises(UnknownNameError, match="greek"):
        aegean.get_script("greke")
    with pytest.raises(MissingCapabilityError, match="nlp"):
        _ = aegean.get_script("greek").npl


def test_finding_the_plugins_imports_nothing_heavy():
    program = "import sys; from aegean.registry import installed; installed(); print(*sys.modules)"
    modules = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert not modules & {"attrs", "click", "httpx", "lxml", "numpy", "onnxruntime", "torch"}


def test_the_command_lists_plugins_and_its_version(cli):
    assert "greek-neural\tbackends\tgreek.neural" in cli("plugins").stdout
    assert cli("--version").stdout == f"aegean {aegean.__version__}\n"
