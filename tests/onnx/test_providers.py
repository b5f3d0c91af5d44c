import pickle

import onnxruntime
import pytest

from aegean import Pipeline
from aegean.errors import MissingCapabilityError, UnknownNameError
from aegean.greek_neural.model import backend


@pytest.mark.parametrize("name", ["CPU", "CPUExecutionProvider"])
def test_a_provider_goes_by_its_short_or_its_full_name(name):
    nlp = pickle.loads(pickle.dumps(Pipeline.default("greek").configured(provider=name)))
    assert nlp.backends[0].provider == name
    assert nlp("λόγοις").tokens[0].lemma == "λόγος"


def test_a_misspelt_provider_lists_the_choices():
    with pytest.raises(UnknownNameError, match=r"'gpu'.*cpu"):
        backend(provider="gpu")


def test_a_provider_that_is_absent_gets_one_line(cli):
    result = cli("greek", "annotate", "--text", "λόγος", "--provider", "cann")
    [line] = result.stderr.splitlines()
    assert (result.returncode, result.stdout) == (1, "")
    assert "no execution provider 'cann'" in line


@pytest.mark.filterwarnings("ignore:Specified provider")
def test_a_provider_that_does_not_start_is_not_replaced_by_the_cpu(monkeypatch):
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: ["CANNExecutionProvider"])
    with pytest.raises(MissingCapabilityError, match="CANNExecutionProvider did not start"):
        backend(provider="cann")
