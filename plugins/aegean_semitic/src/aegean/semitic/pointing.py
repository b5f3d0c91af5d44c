"""Whether a word's vowels and dots are those that its analysis has gone with before."""

import math
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from aegean.semitic.encoding import frame_of, lexeme_of, parts_of, written_letters

_ROOT_LETTER = re.compile(r"(?<!\()[A-Z<>]")


class Pointing(NamedTuple):
    """How many of an analysis's parts have points that are new for their..."""

    lexeme: float
    frame: float
    ending: float
    prefixes: float
    template: float
    particle: float
    commonness: float
    """Not a count: how common the points are for all of these."""


NO_POINTING = (0.0,) * len(Pointing._fields)


class _Layout(NamedTuple):
    size: int
    stretches: tuple[tuple[str, int, int], ...]
    """The start of each key, which begins with its place in `Pointing`, and whose points end it."""


@lru_cache(maxsize=1 << 16)
def _layout(text: str) -> _Layout:
    [part] = parts_of(text)
    size, frame = len(written_letters(text)), frame_of(part)
    if " " not in frame:
        return _Layout(size, ((f"5{text} ", 0, size),))
    start = len(written_letters(text[: part.start("lex")]))
    end = start + len(written_letters(part["lex"]))
    prefixes = frame.partition(" ")[0] + "[" * ("[" in frame) + "d" * frame.endswith(":d")
    stretches = (
        # The vowel of a stem's last letter belongs to the ending.
        (f"0{lexeme_of(part)} ", start, max(end - 1, start)),
        (f"1{frame} ", 0, size),
        (f"2{frame} ", max(end - 2, 0), size),
        (f"3{prefixes} ", 0, min(start + 2, size)),
        (f"4{_ROOT_LETTER.sub('x', text)} ", 0, size),
    )
    return _Layout(size, stretches)


def pointing_keys(points: tuple[str, ...], encoded: str) -> Iterator[str]:
    """A dagesh in a part's first letter is left out, since what comes before decides it."""
    for text in encoded.split("-"):
        size, stretches = _layout(text)
        own, points = points[:size], points[size:]
        for key, start, end in stretches:
            found = " ".join(own[start:end])
            if key[0] == "5":
                yield key + found + " ." * "".join(points[:1]).startswith(".")
            else:
                yield key + (found if start else found.lstrip("."))


def pointing(points: tuple[str, ...], encoded: str, habits: Mapping[str, float]) -> list[float]:
    """The fields of `Pointing`."""
    signals, counts = list(NO_POINTING), []
    for key in pointing_keys(points, encoded):
        counts.append(count := habits.get(key, 0))
        if not count:
            signals[int(key[0])] += 1
    signals[-1] = sum(map(math.log1p, counts)) / len(counts)
    return signals
