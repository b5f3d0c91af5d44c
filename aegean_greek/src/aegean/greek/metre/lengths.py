"""The hidden length of α, ι and υ: a logistic model of the letters and accent around the vowel."""

import gzip
from functools import cache
from pathlib import Path

from aegean.errors import DataError

WEIGHTS = Path(__file__).with_name("lengths.tsv.gz")
HEADER = "aegean vowel lengths 1"


def stem_features(letters: str, place: int) -> list[str]:
    """What a stem alone can show. `letters` is a bare word between ^ and $."""
    before, after = letters[:place], letters[place + 1 :]
    vowel = letters[place].upper()
    start, near = before + vowel, before[-2:] + vowel
    return [
        start + after[:1],
        start + after[:2],
        start + after[:4],
        near + after[:1],
        near + after[:3],
        before[-1] + vowel + after[:2],
        before[-4:] + vowel + after[:1],
    ]


def features(letters: str, place: int, accents: str) -> list[str]:
    """`accents` says where the vowel and the word's accent stand, and how the word ends."""
    ending = letters[place].upper() + letters[place + 1 :]
    return [
        *stem_features(letters, place),
        accents,
        ending,
        ending + accents,
        letters[place - 1] + ending + accents,
        letters[:place] + ending + accents,
    ]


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
