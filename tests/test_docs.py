"""Runs the examples in the docs.

A `pycon` block is a doctest. In a `console` block each `$ aegean ...` line runs, and what follows
it must be its output, with `...` for anything. The blocks of a page share their names and folder.
A block after the line `<!-- needs data -->` runs only with a mirror. Other blocks do not run.
"""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from tests.conftest import MIRROR

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"(<!-- needs data -->\n+)?```(pycon|console)\n(.*?)```", re.DOTALL)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
PAGES = [
    page
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
    if BLOCK.search(page.read_text("utf-8"))
]


def run_python(source, names, page):
    test = doctest.DocTestParser().get_doctest(source, names, page.name, str(page), 0)
    result = doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False)
    assert not result.failed
    names.update(test.globs)


def run_console(source, cli):
    for example in re.split(r"^\$ ", source, flags=re.MULTILINE)[1:]:
        command, _, expected = example.partition("\n")
        program, *arguments = shlex.split(command, comments=True)
        assert program == "aegean", f"only aegean commands can be checked: {command}"
        result = cli(*arguments)
        shown = result.stdout if result.returncode == 0 else result.stderr
        assert result.returncode == 0 or expected.startswith("Error"), f"{command}\n{shown}"
        if expected.strip():
            assert doctest.OutputChecker().check_output(expected, shown, FLAGS), (
                f"{command}\n{shown}"
            )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_examples(page, cli, request, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    blocks = BLOCK.findall(page.read_text("utf-8"))
    names = {}
    for needs_data, language, source in blocks:
        if needs_data and not MIRROR:
            continue
        if needs_data:
            request.getfixturevalue("mirror")
        if language == "pycon":
            run_python(source, names, page)
        else:
            run_console(source, cli)
    if not MIRROR and any(needs_data for needs_data, _, _ in blocks):
        pytest.skip("the offline examples passed; the others need AEGEAN_MIRROR")
