"""How often the pieces of analyses occurred in training, and beside which words."""

import gzip
import json
import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from aegean.semitic.encoding import PART, frame_of, lexeme_of, paradigm_form
from aegean.semitic.lexicon import Lexicon, stem_of
from aegean.semitic.pointing import pointing_keys
from aegean.semitic.spelling import Spelling, skeleton
from aegean.semitic.verses import Verse

MEMORY = "analyses.json.gz"
"""The file in a bundle that holds its lexicon and habits."""

# The neighbours of a word are not worth keeping if its analysis is the same this often.
_SETTLED = 0.98

DOUBT = "x"
_STRONGEST_DOUBT = -15.0

Habits = Mapping[str, float]
"""Counts, under keys whose first character says what is counted."""


class Keys(NamedTuple):
    """For one of the words between hyphens."""

    part: str
    stem: str
    lexeme: str
    usage: str
    """A verb in one verbal stem, or a noun with one ending."""
    frame: str


class Familiarity(NamedTuple):
    """What speaks for an analysis wherever it stands."""

    new_parts: float
    new_stems: float
    new_lexemes: float
    new_usages: float
    new_frames: float
    new_pairs: float
    rarest_part: float
    usage_share: float
    pattern: float
    parts: float
    sins: float


def _keys(part: re.Match[str]) -> Keys:
    stem = stem_of(part)
    usage = paradigm_form(stem if "[" in stem else stem + (part["nme"] or ""))
    return Keys(f"p{part[0]}", f"s{stem}", f"l{lexeme_of(part)}", f"u{usage}", f"f{frame_of(part)}")


@lru_cache(maxsize=1 << 16)
def _part_keys(text: str) -> Keys | None:
    return _keys(part) if (part := PART.fullmatch(text)) else None


def _all_keys(encoded: str) -> tuple[list[Keys], list[str], str] | None:
    """Those of each part, of each two lexemes in a row, and of all the frames together."""
    parts = [keys for text in encoded.split("-") if (keys := _part_keys(text))]
    if len(parts) <= encoded.count("-"):
        return None
    pairs = [f"+{first.lexeme}{second.lexeme}" for first, second in pairwise(parts)]
    return parts, pairs, "w" + "".join([part.frame for part in parts])


def familiarity(encoded: str, habits: Habits) -> Familiarity | None:
    """`None` if the analysis is not well-formed."""
    if not (keys := _all_keys(encoded)):
        return None
    parts, pairs, pattern = keys
    counts = [[habits.get(key, 0) for key in part] for part in parts]
    by_kind = list(zip(*counts, strict=True))
    share = math.prod([(usage + 0.3) / (lexeme + 1) for _, _, lexeme, usage, _ in counts])
    return Familiarity._make(
        [
            *[own.count(0) for own in by_kind],
            sum([pair not in habits for pair in pairs]),
            math.log1p(min(by_kind[0])),
            math.log(share),
            math.log1p(habits.get(pattern, 0)),
            len(parts),
            encoded.count("F"),
        ]
    )


def surroundings(words: Sequence[Spelling | None], place: int) -> tuple[str, str]:
    """The keys of the words before and after one. An analysis added to them makes them whole."""
    before = words[place - 1] if place else None
    after = words[place + 1] if place + 1 < len(words) else None
    return (
        f"<{skeleton(before.letters) if before else ''} ",
        f">{skeleton(after.letters) if after else ''} ",
    )


def _is_settled(word: Spelling, lexicon: Lexicon) -> bool:
    counts = lexicon.analyses(word.undotted())[0].values()
    return max(counts) >= _SETTLED * sum(counts)


def count_habits(verses: Sequence[Verse], lexicon: Lexicon) -> Counter[str]:
    """`lexicon` must have the words of the verses."""
    counts: Counter[str] = Counter()
    for encoded, count in Counter(each for verse in verses for each in verse.analyses).items():
        parts, pairs, pattern = _all_keys(encoded) or ([], [], "")
        for key in chain(*parts, pairs, [pattern]):
            counts[key] += count
    readings = {each for verse in verses for each in zip(verse.words, verse.analyses, strict=True)}
    for word, encoded in readings:
        counts.update(pointing_keys(word.points, encoded) if any(word.points) else ())
    settled = {word for word, _ in readings if _is_settled(word, lexicon)}
    for verse in verses:
        for place, (word, encoded) in enumerate(zip(verse.words, verse.analyses, strict=True)):
            if word not in settled:
                counts.update([key + encoded for key in surroundings(verse.words, place)])
    return counts


def doubts(verses: Sequence[Verse], base: Lexicon) -> dict[str, float]:
    """Against each analysis that `base` expects in the verses, but that they never use.

    It is the logarithm of the chance of that, so a word corrected a few times stays corrected.
    """
    used = {encoded for verse in verses for encoded in verse.analyses}
    found: dict[str, float] = {}
    for word, times in Counter(word for verse in verses for word in verse.words).items():
        counts, _ = base.analyses(word)
        for encoded in counts.keys() - used:
            share, key = counts[encoded] / sum(counts.values()), DOUBT + encoded
            found[key] = found.get(key, 0) + times * math.log1p(-0.9 * share)
    return {key: max(doubt, _STRONGEST_DOUBT) for key, doubt in found.items()}


def memory_file(lexicon: Lexicon, habits: Habits) -> bytes:
    """The content of `MEMORY`."""
    text = json.dumps(
        [lexicon.words, lexicon.stems, dict(sorted(habits.items()))], separators=(",", ":")
    )
    return gzip.compress(text.encode(), mtime=0)


def read_memory(content: bytes) -> tuple[Lexicon, Habits]:
    words, stems, habits = json.loads(gzip.decompress(content))
    return Lexicon(words, stems), habits
