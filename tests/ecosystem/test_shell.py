"""The command in a real shell, and in consoles that know no Greek."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import aegean

COMPLETE = """
eval "$(_AEGEAN_COMPLETE=bash_source aegean)"
compopt() { echo "<$2>"; }
COMP_WORDS=(aegean "$@") COMP_CWORD=$# COMPREPLY=()
_aegean_completion aegean
echo "${COMPREPLY[@]}"
"""


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("linea", "lineara linearb"),
        ("greek ann", "annotate"),
        ("data ver", "verify versions"),
        ("greek annotate --out", "--output --out-dir"),
        ("greek annotate --to c", "conllu csv"),
        ("greek annotate --backend r", "rules"),
        ("greek annotate ili", "<default>"),  # Bash's own completion of file names.
        ("greek annotate -o ili", "<default>"),
    ],
)
def test_completion_in_bash(typed, offered):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command = ["bash", "-c", COMPLETE, "bash", *typed.split()]
    output = subprocess.check_output(command, env=os.environ | {"PATH": path}, encoding="utf-8")
    assert output.strip() == offered


@pytest.mark.parametrize(
    "setting",
    [
        {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
        {"PYTHONIOENCODING": "cp1252"},
    ],
    ids=["ascii locale", "western code page"],
)
def test_greek_in_arguments_names_and_pipes_survives(cli, monkeypatch, tmp_path, setting):
    for name, value in setting.items():
        monkeypatch.setenv(name, value)
    (tmp_path / "Ἰλιάς.txt").write_text("λόγοις", "utf-8")
    for source in (["--text", "λόγοις"], ["-"], ["Ἰλιάς.txt"]):
        result = cli("greek", "annotate", "--backend", "rules", *source, stdin="λόγοις")
        assert "\tλόγοις\tλόγος\t" in result.stdout
        assert result.stderr == ""
    assert "newdoc id = Ἰλιάς" in result.stdout


def test_stubs_are_ascii_since_the_lazy_loader_reads_them_in_the_locale_s_encoding():
    stubs = [stub for folder in aegean.__path__ for stub in Path(folder).rglob("*.pyi")]
    assert stubs
    assert [stub for stub in stubs if not stub.read_bytes().isascii()] == []
