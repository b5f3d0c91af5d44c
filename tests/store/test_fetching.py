"""The data store, against real HTTP servers on the loopback interface."""

import hashlib
import json
import os
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from aegean import Provenance, data
from aegean.data import download
from aegean.errors import DataError

CONTENT = "μῆνιν ἄειδε θεὰ\n".encode() * 20_000
FILE = data.RemoteFile(
    "maker/texts", "abc", "verse/iliad 1.txt", hashlib.sha256(CONTENT).hexdigest()
)
DATASET = data.Dataset("verse", (FILE,), Provenance("Verse"))
FETCH = f"""
from aegean import Provenance
from aegean.data import *
fetch({DATASET!r})
"""


class Handler(BaseHTTPRequestHandler):
    """Answers each request as the next step of its server's plan says."""

    def do_GET(self):
        self.server.asked.append(self.path)
        step = self.server.plan.pop(0) if self.server.plan else "whole"
        if isinstance(step, int):
            self.send_response(step)
            self.send_header("Location", "/moved")
            self.send_header("Retry-After", "3600" if step == 429 else "soon")
            self.end_headers()
            return
        self.send_response(200)
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        half = len(CONTENT) // 2
        self.wfile.write(CONTENT[:half])
        if step in ("held", "stalled"):
            self.server.release.wait(60)
        if step in ("whole", "held", "altered"):
            self.wfile.write(CONTENT[half:] if step != "altered" else CONTENT[half:][::-1])

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.plan, server.asked, server.release = [], [], threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
            monkeypatch.delenv(name)
        monkeypatch.delenv("AEGEAN_OFFLINE")
        monkeypatch.setenv("AEGEAN_MIRROR", server.url)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.release.set()
        server.shutdown()


@pytest.fixture
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr(download, "sleep", taken.append)
    return taken


def in_store():
    return [path for path in (data.home() / "data").rglob("*") if path.is_file()]


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_file_is_downloaded_once(server):
    for _ in range(2):
        assert data.fetch(DATASET)[FILE.path].read_bytes() == CONTENT
    assert server.asked == ["/maker/texts/abc/verse/iliad%201.txt"]


@pytest.mark.parametrize("trouble", ["cut", 429, 500, 503, 302])
def test_passing_trouble_is_overcome(server, pauses, trouble):
    server.plan = [trouble, trouble]
    assert data.fetch_file(DATASET, FILE).read_bytes() == CONTENT
    assert len(server.asked) == 3
    assert all(pause <= download.LONGEST_PAUSE for pause in pauses)


@pytest.mark.parametrize(
    ("trouble", "requests", "cause"),
    [
        (404, 1, "answered 404"),
        ("altered", 1, "pinned hash"),
        (429, 4, "answered 429"),
        (500, 4, "answered 500"),
        ("cut", 4, "connection failed"),
        ("stalled", 4, "timed out"),
    ],
)
def test_lasting_trouble_leaves_nothing(server, pauses, monkeypatch, trouble, requests, cause):
    if trouble == "stalled":
        monkeypatch.setattr(download, "TIMEOUT", 0.3)
    server.plan = [trouble] * 9
    with pytest.raises(DataError, match=f"verse.*{cause}.*AEGEAN_MIRROR"):
        data.fetch(DATASET)
    assert len(server.asked) == requests
    assert in_store() == []


def test_no_connection_fails_at_once_and_keeps_passwords_out(server, pauses, monkeypatch):
    monkeypatch.setenv("AEGEAN_MIRROR", server.url.replace("//", "//me:sesame@"))
    server.shutdown()
    server.server_close()
    with pytest.raises(DataError, match=r"verse.*AEGEAN_MIRROR") as caught:
        data.fetch(DATASET)
    assert "sesame" not in str(caught.value)
    assert pauses == []


def test_a_proxy_is_used(server, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", server.url)
    data.fetch(DATASET)
    assert server.asked == [FILE.url(server.url)]  # Only a proxy is sent the whole URL.


def test_offline_forbids_downloads_but_not_a_folder(server, monkeypatch, tmp_path):
    monkeypatch.setenv("AEGEAN_OFFLINE", "1")
    with pytest.raises(DataError, match="AEGEAN_OFFLINE"):
        data.fetch(DATASET)
    assert server.asked == []
    copy = tmp_path / "mirror" / FILE.location
    copy.parent.mkdir(parents=True)
    copy.write_bytes(CONTENT)
    monkeypatch.setenv("AEGEAN_MIRROR", str(tmp_path / "mirror"))
    assert data.fetch_file(DATASET, FILE).read_bytes() == CONTENT


def test_a_kill_half_way_is_cleared_up(server):
    server.plan = ["stalled"]
    with subprocess.Popen([sys.executable, "-c", FETCH]) as process:
        wait_for(lambda: any(path.stat().st_size for path in in_store()))
        process.kill()
    assert data.stored(DATASET) == {}
    path = data.fetch_file(DATASET, FILE)
    assert path.read_bytes() == CONTENT
    assert in_store() == [path]


def test_two_processes_share_one_download(server):
    server.plan = ["held"]
    with subprocess.Popen([sys.executable, "-c", FETCH]) as other:
        wait_for(in_store)
        threading.Timer(0.3, server.release.set).start()
        assert data.fetch_file(DATASET, FILE).read_bytes() == CONTENT
    assert (other.returncode, len(server.asked)) == (0, 1)


def test_terms_are_shown_once_and_kept(server, capsys):
    limited = data.Dataset("verse", (FILE,), Provenance("Verse"), "Non-commercial use only.")
    data.fetch(limited)
    data.fetch(limited)
    assert capsys.readouterr().err == "Terms of verse: Non-commercial use only.\n"
    assert limited.provenance.notes == ("Non-commercial use only.",)


def test_verify_finds_damage_and_remove_takes_the_indexes_too(server):
    path = data.fetch_file(DATASET, FILE)
    assert data.verify(DATASET) == []
    path.write_bytes(b"scribble")
    assert data.verify(DATASET) == [path]
    (index := data.home() / "indexes" / "verse").mkdir(parents=True)
    assert data.remove(DATASET) == 1
    assert (in_store(), index.exists()) == ([], False)


def test_a_git_blob_hash_is_a_pin(tmp_path):
    (path := tmp_path / "empty").touch()
    assert data.RemoteFile("a/b", "c", "d", "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391").matches(
        path
    )


def test_the_manifest_pins_every_file(cli):
    manifest = json.loads(cli("data", "versions", "--json").stdout)
    assert len(manifest["bundled"]["greek/corpora/editions.tsv"]) == 64
    nestle = manifest["fetched"]["nestle1904"]
    assert (nestle["licence"], nestle["cached"]) == ("MIT", False)
    assert all(nestle["version"] in each["url"] and each["sha256"] for each in nestle["files"])


def test_the_commands_repair_a_damaged_dataset(mirror, cli, monkeypatch, tmp_path):
    monkeypatch.setenv("AEGEAN_HOME", str(tmp_path / "own"))
    next(iter(data.fetch("nestle1904").values())).write_text("scribble")
    assert "aegean data fetch nestle1904" in cli("data", "verify", "nestle1904").stderr
    assert "nestle1904\t8\t8" in cli("data", "fetch", "nestle1904").stdout
    assert data.verify("nestle1904") == []
    assert "nestle1904\t8" in cli("data", "remove", "nestle1904").stdout
    assert "nestle1904\t8\t0" in cli("data", "list").stdout
