import os
import time
from pathlib import Path

import attrs

from aegean import Evidence, Pipeline, Tier

SIGNAL_WORD = "μεῖνον"


def outputs(folder):
    """The content of every file that a user sees."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and ".aegean-job" not in path.parts
    }


def wait_for(condition):
    deadline = time.monotonic() + 180
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


@attrs.frozen
class Stall:
    """The first process to meet the signal word writes down its id, and stops there."""

    note: str
    needs = gives = frozenset()
    evidence = Evidence(Tier.EXPLORATORY, "a test")

    def annotate(self, sentences):
        words = {token.text for sentence in sentences for token in sentence}
        if SIGNAL_WORD in words and not Path(self.note).exists():
            Path(self.note).write_text(str(os.getpid()), "utf-8")
            time.sleep(300)
        return {}

    def process(self):
        note = Path(self.note)
        return int(wait_for(lambda: note.exists() and note.read_text("utf-8")))


def stalling(note, backend):
    nlp = Pipeline.default("greek", backend)
    return attrs.evolve(nlp, backends=(*nlp.backends, Stall(str(note))))
