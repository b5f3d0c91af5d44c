"""The hidden length of α, ι and υ: a logistic model of the letters and accent around the vowel."""

import gzip
from collections.abc import Callable
from functools import cache
from itertools import starmap
from operator import itemgetter
from pathlib import Path

from aegean.errors import DataError
from aegean.greek.text.memo import Memo

WEIGHTS = Path(__file__).with_name("lengths.tsv.gz")
HEADER = "aegean vowel lengths 1"


def _windows(place: int) -> Callable[[str], tuple[str, ...]]:
    near = max(place - 2, 0)
    bounds = (0, place + 2), (0, place + 4), (near, place + 2), (near, place + 4)
    return itemgetter(*starmap(slice, bounds), slice(place - 1, place + 3))


_WINDOWS = Memo(_windows)


def features(letters: str, place: int, accents: str = "") -> tuple[str, ...]:
    """`letters` is a bare word after ^. A stem has no `accents`, and so no features of an ending.

    `accents` says where the vowel and the word's accent stand, and how long the last vowel is.
    """
    marked = f"{letters[:place]}{letters[place].upper()}{letters[place + 1 :]}{accents}"
    stem = _WINDOWS[place](marked)
    return (*stem, accents, marked[place:], marked[place - 1 :], marked) if accents else stem


@cache
def weights() -> dict[str, int]:
    """Each feature's part in the log odds of a long vowel, in tenths."""
    header, *rows = gzip.decompress(WEIGHTS.read_bytes()).decode().splitlines()
    if header != HEADER:
        raise DataError(f"{WEIGHTS} is of another version; install aegean-greek again")
    found: dict[str, int] = {}
    for row in rows:
        weight, *names = row.split("\t")
        found.update(dict.fromkeys(names, int(weight)))
    return found
