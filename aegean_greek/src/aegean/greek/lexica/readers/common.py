"""What the readers share."""

import json
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from aegean import data
from aegean.greek.lexica.spellings import GREEK_WORD

PINS = Path(__file__).with_name("pins.tsv")

_POINTER = re.compile(
    r"(?:(?<![\w.])(?:v\.(?: sub)?|see|for|(?:form|collat\.|Dim\.|Adv\.|adverb) of)|=|>)"
    rf" *({GREEK_WORD})(?![\w-])"
)


def records(dataset: data.Dataset) -> Iterator[Any]:
    """The objects of a dataset in JSON Lines."""
    for path in data.fetch(dataset).values():
        with path.open(encoding="utf-8") as lines:
            yield from map(json.loads, lines)


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def pointed_to(text: str) -> str:
    """The headword in `v. X`, `= X` or `Ion. for X`, if the text has one near its start."""
    match = _POINTER.search(text)
    return match[1] if match and match.start() < 80 else ""
