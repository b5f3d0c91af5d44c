import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("quick")

MIRROR = os.environ.get("AEGEAN_MIRROR", "")


@pytest.fixture(autouse=True)
def isolated_store(monkeypatch, tmp_path):
    """Unless a test asks for the mirror, it has an empty store and no network."""
    monkeypatch.setenv("AEGEAN_HOME", str(tmp_path / "aegean-home"))
    monkeypatch.setenv("AEGEAN_OFFLINE", "1")
    monkeypatch.delenv("AEGEAN_MIRROR", raising=False)


@pytest.fixture(autouse=True)
def best_greek_backend():
    """Undoes a test's `use_*` calls."""
    yield
    if default := sys.modules.get("aegean.greek.default"):
        default._chosen.clear()


@pytest.fixture
def mirror(isolated_store, monkeypatch, tmp_path_factory):
    """The folder of real data. Tests that use it share one store, so indexes are built once."""
    if not MIRROR or not Path(MIRROR).is_dir():
        pytest.skip("needs real data: set AEGEAN_MIRROR to a mirror folder")
    monkeypatch.setenv("AEGEAN_MIRROR", MIRROR)
    monkeypatch.setenv("AEGEAN_HOME", str(tmp_path_factory.getbasetemp() / "shared-home"))
    return Path(MIRROR)


@pytest.fixture
def cli(tmp_path):
    """Runs the real `aegean` command in the test's folder."""

    def run(*arguments, stdin=""):
        return subprocess.run(
            [sys.executable, "-m", "aegean", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            check=False,
        )

    return run
