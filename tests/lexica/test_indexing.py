import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from aegean import Provenance, data
from aegean.greek.lexica import Dictionary, Entry

KILLED_BUILD = """
import os
from aegean import Provenance
from aegean.greek.lexica import Dictionary, Entry

def read():
    yield from (Entry("βίος", "x" * 500) for _ in range(9000))
    os._exit(9)

Dictionary("mine", Provenance("Mine"), read).index()
"""


def mine(read=lambda: [Entry("βίος", "life")], version=""):
    return Dictionary("mine", Provenance("Mine", data_version=version), read)


def stored():
    return sorted(path.suffix for path in data.home().rglob("*.sqlite*"))


def test_an_index_is_built_once():
    mine().index()
    assert mine(lambda: pytest.fail("read again")).index().entries("βίος")[0].short == "life"


def test_new_data_gets_a_new_index():
    mine().index()
    assert mine(lambda: [Entry("βίος", "vita")], "2").index().entries("βίος")[0].short == "vita"


def test_an_interrupted_build_leaves_nothing():
    def interrupted():
        yield Entry("βίος", "life")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        mine(interrupted).index()
    assert stored() == []
    assert len(mine().index()) == 1


def test_the_next_build_clears_up_after_a_killed_one():
    assert subprocess.run([sys.executable, "-c", KILLED_BUILD], check=False).returncode == 9
    assert stored() == [".part"]
    assert len(mine().index()) == 1
    assert stored() == [".sqlite"]


def cut_short(path):
    path.write_bytes(path.read_bytes()[:5000])


def of_another_version(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 999")


@pytest.mark.parametrize("spoil", [cut_short, of_another_version, lambda p: p.write_text("junk")])
def test_a_spoilt_index_is_built_again(spoil):
    index = mine().index()
    index.close()
    spoil(index.path)
    assert mine(lambda: [Entry("βίος", "vita")]).index().entries("βίος")[0].short == "vita"


def test_the_store_may_have_any_name(monkeypatch, tmp_path):
    monkeypatch.setenv("AEGEAN_HOME", str(tmp_path / "λεξικά #1 50%?"))
    assert len(mine().index()) == 1
