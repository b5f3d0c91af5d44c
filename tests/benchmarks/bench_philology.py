"""Text, sounds and metre, on distinct words and lines."""

import os
from functools import cache
from pathlib import Path

from aegean import greek
from aegean.train.greek.verse.hypotactic import read_verses
from tests.benchmarks.harness import Case


@cache
def verses():
    return list(read_verses(Path(os.environ["AEGEAN_MIRROR"]), "dev", "test"))


def lines(meter=None):
    return list(dict.fromkeys(verse.text for verse in verses() if meter in (None, verse.meter)))


def words():
    return list(dict.fromkeys(greek.tokenize_words(" ".join(lines()))))


def each(function, data=words, unit="words", more="", name=""):
    """One call on a word that is not in the data comes first, so that no import is timed."""
    setup = f"from aegean import greek\nf = greek.{function}\nf('[ξυ]'{more})"
    return Case(name or function, f"for x in data: f(x{more})", data, setup, unit=unit)


def metre(name):
    setup = f"""
from aegean import greek
def f(line):
    try:
        return greek.scan_{name}(line).pattern
    except greek.ScansionError:
        return None
f('[ξυ]')
"""
    return Case(f"scan_{name}", "for x in data: f(x)", lambda: lines(name), setup, unit="lines")


CASES = [
    *(each(name, lines, "lines") for name in ("tokenize", "tokenize_words", "sentences")),
    each("normalize", lines, "lines"),
    each("normalize", lines, "lines", ", lenient=True", "normalize, lenient"),
    each("strip_diacritics"),
    each("unicode_to_betacode"),
    each("betacode_to_unicode", lambda: list(map(greek.unicode_to_betacode, words()))),
    *map(each, ("syllabify", "accentuation", "syllable_quantities", "scan", "to_ipa")),
    each("syllable_options", lambda: lines("hexameter"), "lines"),
    *map(metre, ("hexameter", "pentameter", "trimeter")),
]
