"""The tests that any plugin must pass."""

import pickle
import re
import subprocess
import sys
import unicodedata
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import entry_points
from itertools import chain
from pathlib import Path
from typing import ClassVar

import attrs
import click
import pytest
from click.testing import CliRunner

import aegean
from aegean import Corpus, DepTree, Document, Evidence, Format, Pipeline, Script, Token
from aegean.data import Dataset
from aegean.errors import AegeanError, DataError
from aegean.pipeline import ANNOTATIONS
from aegean.registry import installed

KINDS = {
    "script": "scripts",
    "capability": "capabilities",
    "backend": "backends",
    "dataset": "datasets",
    "corpus": "corpora",
    "format": "formats",
    "command": "commands",
}
"""A test with one of these arguments runs for the name of each such offer."""

AWKWARD = ("", " \r\n\t", "abc, 12. λόγος [x] † 😀", "\u0301 a\u00a0b\r\nc-\nd", "]([?")
HEAVY = {"attrs", "click", "httpx", "lxml", "numpy", "onnxruntime", "pandas", "torch"}


def _assert_offsets(tokens: Sequence[Token], text: str, offset: int = 0) -> None:
    end = offset
    for token in tokens:
        assert end <= token.start < token.end, f"{token} is empty or overlaps the one before it"
        assert text[token.start - offset : token.end - offset] == token.text, "wrong offsets"
        end = token.end


class PluginChecks:
    """Subclass this under a name that starts with `Test`, and set `plugin` and `samples`."""

    plugin: ClassVar[str]
    """The plugin's name in the entry-point group `aegean`."""
    samples: ClassVar[Mapping[str, str]] = {}
    """A few sentences in each script that the plugin adds, or adds a backend to."""

    def __init_subclass__(cls) -> None:
        """Drops the tests for what the plugin does not offer, which would show as skipped."""
        offered = {kind for kind, _ in installed().offered_by(getattr(cls, "plugin", ""))}
        for name in dir(PluginChecks) if offered else ():
            kind = next((KINDS[each] for each in KINDS if name.startswith(f"test_a_{each}_")), None)
            if kind and kind not in offered:
                setattr(cls, name, None)

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        offers = installed().offered_by(self.plugin)
        for argument in KINDS.keys() & metafunc.fixturenames:
            metafunc.parametrize(argument, [n for kind, n in offers if kind == KINDS[argument]])

    def texts(self, script: str) -> list[str]:
        assert self.samples.get(script), f"add some text in {script} to `samples`"
        sample = self.samples[script]
        spaced = f" {sample}\r\n\r\n{sample}\n"
        return [sample, spaced, unicodedata.normalize("NFD", sample), *AWKWARD]

    def test_the_plugin_loads_and_describes_its_offers(self) -> None:
        registry = installed()
        assert self.plugin in registry.plugins, "no such entry point; is the plugin installed?"
        assert [problem for name, problem in registry.problems if name == self.plugin] == []
        assert registry.offered_by(self.plugin), "it offers nothing; is @hookimpl missing?"
        for kind, name in registry.offered_by(self.plugin):
            offer = registry.offers(kind)[name]
            assert offer.summary or kind != "commands", f"--help needs a summary of {name}"
            re.compile(offer.pattern)

    def test_the_entry_point_imports_nothing_heavy(self) -> None:
        module = entry_points(group="aegean")[self.plugin].module
        program = f"import sys, {module}; print(*sys.modules)"
        loaded = subprocess.check_output([sys.executable, "-c", program], encoding="utf-8")
        assert not HEAVY.intersection(loaded.split()), "every command would wait for these"

    def test_a_script_loses_no_text(self, script: str) -> None:
        found = aegean.get_script(script)
        assert isinstance(found, Script)
        assert found.id == script
        for text in self.texts(script):
            for offset in (0, 1000):
                tokens = found.tokenize(text, offset)
                _assert_offsets(tokens, text, offset)
                covered = "".join(token.text for token in tokens)
                assert "".join(covered.split()) == "".join(text.split()), "text is lost"
                sentences = found.split_sentences(tokens, text, offset)
                assert all(sentences), "a sentence is empty"
                assert list(chain.from_iterable(sentences)) == tokens

    def test_a_capability_is_an_attribute_of_its_script(self, capability: str) -> None:
        script, _, attribute = capability.partition(".")
        assert attribute, "name it `script.attribute` or `*.attribute`"
        assert not hasattr(Script, attribute), "a field of Script hides it"
        assert script == "*" or script in aegean.scripts()
        assert installed().load("capabilities", capability) is not None

    def test_a_backend_gives_what_it_declares(self, backend: str) -> None:
        nlp = self.pipeline(backend)
        stage = nlp.backends[-1]
        assert stage.gives
        assert {*stage.needs, *stage.gives} <= ANNOTATIONS
        assert isinstance(stage.evidence, Evidence)
        assert stage.evidence.source
        texts = self.texts(nlp.script.id)
        plain = attrs.evolve(nlp, backends=nlp.backends[:-1])(texts[0])
        columns = stage.annotate([sentence.tokens for sentence in plain.sentences])
        assert columns.keys() <= attrs.fields_dict(Token).keys()
        assert columns.keys() & ANNOTATIONS == set(stage.gives)
        for text, document in zip(texts, nlp.pipe(texts), strict=True):
            _assert_offsets(document.tokens, text)
            for sentence in document.sentences if "head" in stage.gives else ():
                DepTree.of(sentence.tokens)

    def test_a_backend_answers_alike_in_a_batch_a_copy_and_a_thread(self, backend: str) -> None:
        nlp = self.pipeline(backend)
        texts = self.texts(nlp.script.id)
        alone = list(map(nlp, texts))
        assert list(nlp.pipe(texts)) == alone
        assert list(map(pickle.loads(pickle.dumps(nlp)), texts)) == alone
        with ThreadPoolExecutor(4) as threads:
            assert list(threads.map(nlp, texts * 2)) == alone * 2

    def pipeline(self, backend: str) -> Pipeline:
        """The backend, after the script's best one if it needs an earlier stage."""
        script, dot, _ = backend.partition(".")
        assert dot, "name it `script.backend`"
        stage = installed().load("backends", backend)()
        earlier = Pipeline.default(script).backends if stage.needs else ()
        return Pipeline(aegean.get_script(script), (*earlier, stage))

    def test_a_dataset_is_pinned_and_credited(self, dataset: str) -> None:
        found = installed().load("datasets", dataset)
        assert isinstance(found, Dataset)
        assert found.name == dataset
        assert found.provenance.licence or found.terms
        assert found.files
        for file in found.files:
            assert re.fullmatch(r"[0-9a-f]{40}", file.commit), "a branch or a tag can move"
            assert re.fullmatch(r"[0-9a-f]{40}|[0-9a-f]{64}", file.hash)

    def test_a_corpus_can_be_cited(self, corpus: str, monkeypatch: pytest.MonkeyPatch) -> None:
        monkeypatch.setenv("AEGEAN_OFFLINE", "1")
        try:
            found = aegean.load(corpus)
        except DataError as error:
            pytest.skip(f"its data is not here: {error}")
        assert isinstance(found, Corpus)
        assert found.provenance.source
        assert found.provenance.licence or found.provenance.citation
        assert len({document.id for document in found}) == len(found) > 0, "ids must differ"
        for document in found:
            assert document.script in aegean.scripts()
            if document.text:
                _assert_offsets(document.tokens, document.text)

    def test_a_format_reads_what_it_writes(self, format: str, tmp_path: Path) -> None:
        found = installed().load("formats", format)
        assert isinstance(found, Format)
        assert found.read or found.write
        assert self.samples, "add some text to `samples`"
        for script, text in self.samples.items() if found.write else ():
            tokens = tuple(aegean.get_script(script).tokenize(text))
            aegean.write(Document("sample", tokens, text, script), tmp_path / script, format)
            assert (tmp_path / script).stat().st_size
            if found.read:
                [back] = aegean.read(tmp_path / script, format, script)
                assert [w.form for w in back.words] == [t.form for t in tokens if t.kind == "word"]

    def test_a_format_refuses_noise_in_one_line(self, format: str, tmp_path: Path) -> None:
        (tmp_path / "noise").write_bytes(bytes(range(256)))
        with pytest.raises(AegeanError, match=r"\A.+\Z"):
            aegean.read(tmp_path / "noise", format)

    def test_a_command_explains_itself(self, command: str) -> None:
        found = installed().load("commands", command)
        assert isinstance(found, click.Command)
        assert found.help, "give it a docstring"
        assert CliRunner().invoke(found, ["--help"]).exit_code == 0
