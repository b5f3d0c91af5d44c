"""The ETCBC's analysed texts, and their division for training and testing."""

from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np

from aegean.data import Dataset, fetch_file, pinned
from aegean.semitic.alphabets import HEBREW, SYRIAC, Alphabet
from aegean.semitic.verses import Verse, read_pair

BLOCK_VERSES = 7
HELD_OUT_SHARE = 0.3
# With these seeds, `split` gives the authors' own division of the Syriac data.
_SEEDS = 42, 11


def _dataset(name: str, source: str) -> Dataset:
    citation = (
        "M. Naaijer, C. Sikkel, M. Coeckelberghs, J. Attema and W. Th. van Peursen, "
        "A Transformer-based Parser for Syriac Morphology, 2023"
    )
    return pinned(Path(__file__).with_name("pins.tsv"), name, source, "Apache-2.0", citation)


HEBREW_BIBLE = _dataset("etcbc-hebrew", "The Hebrew Bible with the ETCBC's morphology")
SYRIAC_TEXTS = _dataset("etcbc-syriac", "Syriac texts with the ETCBC's morphology (s2)")
MORE_SYRIAC = _dataset("etcbc-syriac-more", "Syriac texts with the ETCBC's morphology (s7)")


class Text(NamedTuple):
    alphabet: Alphabet
    dataset: Dataset
    written: str
    encoded: str

    def verses(self) -> list[Verse]:
        files = {Path(file.path).name: file for file in self.dataset.files}
        paths = [fetch_file(self.dataset, files[name]) for name in (self.written, self.encoded)]
        return read_pair(paths[0], paths[1], self.alphabet)


TEXTS = {
    "hebrew": Text(HEBREW, HEBREW_BIBLE, "t-in_voc", "t-out"),
    "syriac": Text(SYRIAC, SYRIAC_TEXTS, "s2-in", "s2-out"),
    "more syriac": Text(SYRIAC, MORE_SYRIAC, "s7-in", "s7-out"),
}


def split(verses: list[Verse]) -> dict[str, list[Verse]]:
    """`train`, `dev` and `test`: 70, 15 and 15% of the blocks of seven verses, at random."""
    blocks: list[list[Verse]] = []
    for _, group in groupby(verses, lambda verse: verse.ref[:1]):
        book = list(group)
        own = [book[start : start + BLOCK_VERSES] for start in range(0, len(book), BLOCK_VERSES)]
        # As in the published split, the block before a short one is in no part.
        blocks += own if len(own[-1]) == BLOCK_VERSES else own[:-2] + own[-1:]
    order = np.random.RandomState(_SEEDS[0]).permutation(len(blocks))
    held_out, train = np.split(order, [int(np.ceil(HELD_OUT_SHARE * len(blocks)))])
    test, dev = np.array_split(np.random.RandomState(_SEEDS[1]).permutation(held_out), 2)
    parts = {"train": train, "dev": dev, "test": test}
    return {
        name: [v for place in sorted(part) for v in blocks[place]] for name, part in parts.items()
    }
