"""The intermediate Liddell and Scott. Its source is plain text, with a line for each sense."""

import re
from typing import Any

from aegean import data
from aegean.greek.lexica.dictionary import Dictionary
from aegean.greek.lexica.entries import Entry, Sense
from aegean.greek.lexica.readers.common import PINS, pointed_to, records, tidy
from aegean.greek.lexica.spellings import GREEK_WORD

DATASET = data.pinned(
    PINS,
    "middle-liddell",
    "Middle Liddell",
    "CC BY-SA",
    "Liddell and Scott, An Intermediate Greek-English Lexicon (1889), digitised by the Perseus "
    "Digital Library",
)

# Abbreviations that stand before a definition: `Dep. to go`, `c. gen. full of`.
_LABELS = re.compile(
    r"(?:(?:as |only in |mostly in |used in )?(?:Dep|Pass|Mid|Act|[Aa]dv|adj|Subst|c|gen|dat|acc"
    r"|inf|pers|rei|pl|pres|imperf|absol|intr|trans|metaph|impers)\b[.,:—]* *)*"
)
# A line of inflection, etymology or cross-reference.
_NOT_A_DEFINITION = re.compile(
    rf"(?:[Ff]rom|[Rr]oot|Deriv|Prob|Formed|Dim|Ionic|Epic|Doric|Aeolic|Attic|aor\d?)\b"
    rf"|(?:[\w.]+ )?\w+\.(?!$)|(?:like|for|of|in|or|and|also|later|only|not) .{{0,30}}{GREEK_WORD}"
    rf"|[A-Za-z. ]{{1,40}} (?:for|of|from) {GREEK_WORD}"
)
# A definition runs up to the first author, construction or Greek example.
_DEFINITION = re.compile(
    rf"[A-Za-z].*?(?=[,;:]? (?:[A-Z]\w*\.|c\. |opp\b|esp\.|i\. ?e\.|{GREEK_WORD}|\(|=)|[;:]|\.?$)"
)
_AUTHOR = re.compile(r",? (?:Plato|Bion|Solon|Sappho|Attic|NTest)$")


def parse(record: dict[str, Any]) -> Entry:
    lines = [line for line in map(tidy, record["data"]["content"].splitlines()[1:]) if line]
    first = next((place for place, line in enumerate(lines) if _definition(line)), len(lines))
    short = _definition(lines[first]) if first < len(lines) else ""
    return Entry(
        tidy(record["headword"]).rstrip("0123456789"),
        short,
        lead="; ".join(line.rstrip(",;") for line in lines[:first]),
        senses=tuple(Sense("", 1, line) for line in lines[first:]),
        see="" if short else pointed_to(" ".join(lines)),
    )


def _definition(line: str) -> str:
    rest = _LABELS.sub("", line, count=1)
    match = None if _NOT_A_DEFINITION.match(rest) else _DEFINITION.match(rest)
    return _AUTHOR.sub("", match[0]).strip(" ,") if match else ""


DICTIONARY = Dictionary("middle-liddell", DATASET.provenance, lambda: map(parse, records(DATASET)))
