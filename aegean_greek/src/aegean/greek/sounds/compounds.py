"""Where the parts of a compound meet, when sound alone would divide it elsewhere."""

import gzip
import re
from functools import cache
from pathlib import Path

from aegean.errors import DataError
from aegean.greek.text.characters import COMBINING, letters, word_set
from aegean.greek.text.folding import ROUGH
from aegean.greek.text.memo import Memo
from aegean.letters import bare

TABLE = Path(__file__).with_name("compounds.tsv.gz")
HEADER = "aegean compounds 1"
LONGEST_KEY = 12

# First parts that end in a consonant, each with the vowel that it loses before another.
PREFIXES = {
    **dict.fromkeys(word_set("εισ εσ εκ εξ εν προσ συν ξυν δυσ υπερ"), ""),
    **dict.fromkeys(word_set("αν κατ καθ μετ μεθ παρ"), "α"),
    **dict.fromkeys(word_set("απ αφ υπ υφ"), "ο"),
    **dict.fromkeys(word_set("επ εφ αντ ανθ αμφ"), "ι"),
}
FIXED = word_set("ωσ-περ ωσ-τε οσ-τισ οσ-περ ουκ-ετι ουκ-ουν νουν-εχ ελλησ-ποντ κυνοσ-ουρ")

_STARTS = {start[:3] for start in [*PREFIXES, *(word.replace("-", "") for word in FIXED)]}
# ἕξω and ἅπας hold no preposition.
_ROUGH_START = re.compile(f"[{letters('αεΑΕ', lambda marks: ROUGH in marks)}]|[αεΑΕ]{ROUGH}")
_LETTER = re.compile(f".[{COMBINING}]*", re.DOTALL)


def _may_be_compound(start: str) -> bool:
    plain = bare(start)
    return len(plain) < len(start) or plain in _STARTS or plain[:2] in _STARTS


MAY_BE_COMPOUND = Memo(_may_be_compound)


@cache
def _unions() -> dict[str, int]:
    """The length of the first part, or 0, by the longest beginning that a word matches."""
    header, *rows = gzip.decompress(TABLE.read_bytes()).decode().splitlines()
    if header != HEADER:
        raise DataError(f"{TABLE} is of another version; install aegean-greek again")
    return {key: length for length, row in enumerate(rows) for key in row.split()}


def points_of_union(word: str) -> list[int]:
    plain, unions = bare(word), _unions()
    points: list[int] = []
    start = 0
    while MAY_BE_COMPOUND[plain[start : start + 3]] and len(points) < 3:
        key = f"{plain[start : start + LONGEST_KEY]}$"
        while key and key not in unions:
            key = key[:-1]
        if not unions.get(key):
            break
        start += unions[key]
        points.append(start)
    if not points or (_ROUGH_START.match(word) and not plain.startswith("ελλησ")):
        return []
    if len(plain) == len(word):
        return points
    ends = [letter.end() for letter in _LETTER.finditer(word)]
    return [ends[point - 1] for point in points if point <= len(ends)]
