"""Kills a job, a worker and a Dask worker, each in the middle of a file."""

import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from distributed import LocalCluster

from aegean.batch import annotate_folder, cluster, processes
from aegean.errors import AegeanError
from tests.batch.helpers import SIGNAL_WORD, Stall, outputs, stalling, wait_for

ROOT = Path(__file__).parents[2]
JOB = """
import contextlib, signal, sys
from aegean.batch import annotate_folder, processes
from tests.batch.helpers import stalling

signal.signal(signal.SIGINT, signal.default_int_handler)
with contextlib.suppress(KeyboardInterrupt), processes(1) as executor:
    annotate_folder(stalling(sys.argv[1], "rules"), *sys.argv[2:], executor)
"""


@pytest.fixture
def texts(texts):
    """With a shortest file, which comes last, that stalls its worker."""
    (texts / "last.txt").write_text(f"{SIGNAL_WORD} ἐνθάδε.", "utf-8")
    return texts


def undisturbed(nlp, texts):
    annotate_folder(nlp, texts, texts.with_name("expected"))
    return outputs(texts.with_name("expected"))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_killed_job_leaves_no_worker_and_resumes(texts, tmp_path):
    note, out = tmp_path / "note", tmp_path / "out"
    nlp = stalling(note, "rules")
    command = [sys.executable, "-c", JOB, note, texts, out]
    with subprocess.Popen(command, cwd=ROOT) as job:
        try:
            worker = psutil.Process(nlp.backends[-1].process())
        finally:
            job.kill()
    wait_for(lambda: has_ended(worker))
    assert "last.conllu" not in outputs(out)
    assert list(out.rglob("*.part"))

    report = annotate_folder(nlp, texts, out)
    assert (report.annotated, len(report.up_to_date)) == (["last.txt"], 4)
    assert outputs(out) == undisturbed(nlp, texts)
    assert not list(out.rglob("*.part"))


def test_an_interrupted_job_ends_at_once_and_quietly(texts, tmp_path):
    for number in range(9):  # These are still waiting when the job is interrupted.
        (texts / f"{number}.txt").write_text("ὁ", "utf-8")
    note, out = tmp_path / "note", tmp_path / "out"
    command = [sys.executable, "-c", JOB, note, texts, out]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE) as job:
        worker = psutil.Process(Stall(str(note)).process())
        job.send_signal(signal.SIGINT)
        assert job.communicate(timeout=120)[1] == b""
    wait_for(lambda: has_ended(worker))
    assert not list(out.rglob("*.part"))


def killing_the_stalled_worker(nlp, *arguments):
    with ThreadPoolExecutor(1) as killer:
        killed = killer.submit(lambda: psutil.Process(nlp.backends[-1].process()).kill())
        report = annotate_folder(nlp, *arguments)
        killed.result()
    return report


def test_a_killed_worker_gets_one_line_and_the_job_resumes(texts, tmp_path):
    nlp = stalling(tmp_path / "note", "rules")
    with pytest.raises(AegeanError, match="worker died"), processes(1) as executor:
        killing_the_stalled_worker(nlp, texts, tmp_path / "out", executor)
    assert annotate_folder(nlp, texts, tmp_path / "out").annotated == ["last.txt"]


def test_a_dask_cluster_that_loses_a_worker_writes_the_same_bytes(cli, texts, tmp_path):
    nlp = stalling(tmp_path / "note", "neural")
    local = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, local_directory=tmp_path, **local) as dask:
        with cluster(dask.scheduler_address) as executor:
            report = killing_the_stalled_worker(nlp, texts, tmp_path / "out", executor)
        arguments = ["texts", "--out-dir", "by-command", "--scheduler", dask.scheduler_address]
        result = cli("greek", "annotate", *arguments)
    assert (len(report.annotated), report.skipped) == (5, {})
    assert outputs(tmp_path / "out") == undisturbed(nlp, texts)
    assert result.returncode == 0, result.stderr
    written = b"".join(outputs(tmp_path / "by-command").values())
    assert written.decode() == cli("greek", "annotate", "texts").stdout


def test_a_bad_address_gets_one_line():
    with pytest.raises(AegeanError, match="cannot reach a Dask scheduler"), cluster("nothing://"):
        pass
