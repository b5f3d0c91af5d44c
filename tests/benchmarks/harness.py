"""Times the same job in Aegean and in pyaegean, each in a fresh process, so caches are cold."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import attrs

PROGRAM = """
import json, sys, time
data = json.load(open(sys.argv[1], encoding="utf-8"))
{setup}
started = time.perf_counter()
{run}
seconds = time.perf_counter() - started
peak = [line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")]
print(json.dumps([seconds, int(peak[0]) / 1024]))
"""


@attrs.frozen
class Case:
    """`run` is timed, after `setup`. Both are Python source, and see the input as `data`."""

    name: str
    run: str
    data: Callable[[], object] = lambda: None
    setup: str = "from aegean import greek"
    count: Callable[[object], int] | None = len
    """How many `unit`s the input holds; `None` to report the time alone."""
    unit: str = "words"
    peer: str | None = ""
    """What pyaegean runs: the same if empty, and nothing if `None`."""
    peer_setup: str = ""


@attrs.frozen(order=True)
class Timing:
    seconds: float
    megabytes: float


def time_once(python, setup, run, data_file):
    program = PROGRAM.format(setup=setup, run=run)
    output = subprocess.check_output([python, "-c", program, data_file], cwd=data_file.parent)
    return Timing(*json.loads(output.splitlines()[-1]))


def measure(case, peer_python, repeats):
    """A row of the table, from the best of `repeats` alternating runs."""
    data = case.data()
    sides = [(sys.executable, case.setup, case.run)]
    if peer_python and case.peer is not None:
        sides.append((peer_python, case.peer_setup or case.setup, case.peer or case.run))
    with tempfile.TemporaryDirectory() as folder:
        data_file = Path(folder, "data.json")
        data_file.write_text(json.dumps(data), "utf-8")
        rounds = [[time_once(*side, data_file) for side in sides] for _ in range(repeats)]
    ours, *peer = map(min, zip(*rounds, strict=True))

    def speed(timing):
        if case.count is None or data is None:
            return f"{timing.seconds * 1000:,.1f} ms"
        return f"{case.count(data) / timing.seconds:,.0f} {case.unit}/s"

    against = [speed(peer[0]), f"{peer[0].seconds / ours.seconds:.1f}x"] if peer else ["", ""]
    return [case.name, speed(ours), *against, f"{ours.megabytes:.0f} MB"]
