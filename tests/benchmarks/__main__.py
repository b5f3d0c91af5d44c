"""Prints the benchmark table, from the `CASES` of each `bench_*.py` beside this file."""

import argparse
import importlib
from pathlib import Path

from tests.benchmarks.harness import measure

GROUPS = sorted(path.stem[len("bench_") :] for path in Path(__file__).parent.glob("bench_*.py"))

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("groups", nargs="*", default=GROUPS, help=f"default: {' '.join(GROUPS)}")
parser.add_argument("--peer", help="the Python of an environment with pyaegean 0.61")
parser.add_argument("--repeats", type=int, default=3)
parser.add_argument("--only", default="", help="run the cases with this in their names")
options = parser.parse_args()

print("| Operation | Aegean | pyaegean | Ratio | Our peak memory |\n|---|--:|--:|--:|--:|")
for group in options.groups:
    for case in importlib.import_module(f"tests.benchmarks.bench_{group}").CASES:
        if options.only in case.name:
            print(f"| {' | '.join(measure(case, options.peer, options.repeats))} |", flush=True)
