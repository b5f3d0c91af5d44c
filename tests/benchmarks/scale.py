"""Checks that ten times the text costs at most 11 times the time and 1.25 times the memory.

Run as `python -m tests.benchmarks.scale`. The text is GLAUx's, from the mirror, so that the
vocabulary grows as it does in a real corpus.
"""

import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

MOST_TIME, MOST_MEMORY, MOST_MEGABYTES = 11, 1.25, 500
FILES = 10

WAYS = {
    "file": ["all.txt", "-o", "out"],
    "folder": ["texts", "-o", "out"],
    "job": ["texts", "--out-dir", "outputs"],
}


def sentences():
    works = sorted(Path(os.environ["AEGEAN_MIRROR"]).glob("*/glaux/*/xml/*.xml"))
    random.Random(1).shuffle(works)
    for work in works:
        for sentence in work.read_text("utf-8").split("</sentence>"):
            forms = [form for form in re.findall(r' form="(.+?)" ', sentence) if form != "E"]
            words = sum(form[0].isalpha() for form in forms)
            yield words, re.sub(r" (?=[,.;·])", "", " ".join(forms)) + "\n"
    sys.exit("the mirror has too little text")


def write_texts(folder, files, words_each):
    """The same text in many files and in one. Returns how many words it has."""
    (folder / "texts").mkdir(parents=True)
    source, total = sentences(), 0
    with (folder / "all.txt").open("w", encoding="utf-8") as whole:
        for number in range(1, files + 1):
            with (folder / f"texts/{number:03}.txt").open("w", encoding="utf-8") as part:
                while total < number * words_each:
                    words, line = next(source)
                    total += words
                    whole.write(line)
                    part.write(line)
    return total


def measure(folder, arguments):
    """Seconds, and the peak megabytes of the largest process and of all together."""
    command = [sys.executable, "-m", "aegean", "greek", "annotate", *arguments]
    started, largest, together = time.perf_counter(), 0, 0
    with psutil.Popen(command, cwd=folder, stderr=subprocess.PIPE) as job:
        while job.poll() is None:
            with suppress(psutil.NoSuchProcess):
                sizes = [each.memory_info().rss for each in [job, *job.children()]]
                largest, together = max(largest, *sizes), max(together, sum(sizes))
            time.sleep(0.05)
        if job.returncode:
            sys.exit(job.stderr.read().decode())
    return time.perf_counter() - started, largest / 1e6, together / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=int, default=5_000_000, help="in the larger text")
    parser.add_argument("--ways", nargs="+", choices=WAYS, default=list(WAYS))
    parser.add_argument("--to", default="conllu")
    options, for_aegean = parser.parse_known_args()
    is_met = True
    print("| Input | Words | Seconds | Words/s | Largest process | All processes |")
    print("|---|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        each = -(-options.words // (10 * FILES))
        folders = {Path(scratch, str(files)): files for files in (FILES, 10 * FILES)}
        words = {folder: write_texts(folder, files, each) for folder, files in folders.items()}
        for way in options.ways:
            runs = [measure(f, [*WAYS[way], "--to", options.to, *for_aegean]) for f in folders]
            for count, (seconds, largest, together) in zip(words.values(), runs, strict=True):
                speed = f"{count:,} | {seconds:.1f} | {count / seconds:,.0f}"
                print(f"| {way} | {speed} | {largest:.0f} MB | {together:.0f} MB |")
            times, memory, total = (large / small for small, large in zip(*runs, strict=True))
            print(
                f"| {way}, ratio | 10x | {times:.1f}x | | {memory:.2f}x | {total:.2f}x |",
                flush=True,
            )
            is_met &= times <= MOST_TIME and memory <= MOST_MEMORY and runs[1][1] < MOST_MEGABYTES
    sys.exit(0 if is_met else "a limit is exceeded")


if __name__ == "__main__":
    main()
