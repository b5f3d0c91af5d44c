"""The analyses and stems that a model saw in training, by the letters that spell them."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from operator import eq

from aegean.semitic.encoding import lexeme_class, parts_of, written_letters
from aegean.semitic.spelling import Spelling, fits, skeleton

Entry = tuple[str, str, float]
"""An analysis, the points of its letters with a space between them, and how often it occurred."""

OTHER_POINTS, NO_POINTS, SAME_POINTS = 1, 2, 3


def stem_of(part: re.Match[str]) -> str:
    """The lexeme as it is realised, with its class and the marks of its verbal stem: `RXP[:d`."""
    start = 0 if part["pfm"] is None else part.end("pfm") + 1
    doubled = ":d" if "d" in (part["vpm"] or "") else ""
    return part.string[start : part.end("lex")] + lexeme_class(part) + doubled


def _packed(entries: list[Entry]) -> str:
    """One string loads faster than many lists, and the garbage collector passes over it."""
    return "|".join([f"{encoded},{points},{count:g}" for encoded, points, count in entries])


def _unpacked(text: str) -> list[Entry]:
    rows = [entry.split(",") for entry in text.split("|")] if text else []
    return [(encoded, points, float(count)) for encoded, points, count in rows]


def _overruled(old: list[Entry], new: list[Entry]) -> list[Entry]:
    """Both, with the old counts so small that any new analysis comes first."""
    share = min(1.0, 0.5 / sum(count for _, _, count in old))
    return [*new, *((encoded, points, count * share) for encoded, points, count in old)]


class Lexicon:
    def __init__(self, words: Mapping[str, str], stems: Mapping[str, dict[str, float]]) -> None:
        self.words = words
        """Entries by skeleton. What is left of a word without its proclitics is a word too."""
        self.stems = stems
        """By skeleton, commonest first."""
        self.analyses = lru_cache(maxsize=1 << 16)(self._analyses)

    @classmethod
    def of(
        cls, counts: Mapping[tuple[Spelling, str], float], base: "Lexicon | None" = None
    ) -> "Lexicon":
        """From how often each spelling had each analysis. These prevail over those in `base`."""
        entries: defaultdict[tuple[str, str, str], float] = defaultdict(float)
        stems: defaultdict[str, float] = defaultdict(float)
        for own in base.stems.values() if base else ():
            stems.update(own)
        for ((letters, points), encoded), count in counts.items():
            rest, start = encoded, 0
            for part in parts_of(encoded):
                entries[skeleton(letters[start:]), rest, " ".join(points[start:])] += count
                stems[stem_of(part)] += count
                rest, start = rest.partition("-")[2], start + len(written_letters(part[0]))
        words: dict[str, list[Entry]] = {}
        for (key, encoded, pointing), count in sorted(entries.items()):
            words.setdefault(key, []).append((encoded, pointing, count))
        old = dict(base.words) if base else {}
        for key in words.keys() & old.keys():
            words[key] = _overruled(_unpacked(old[key]), words[key])
        by_skeleton: dict[str, dict[str, float]] = {}
        for stem, count in sorted(stems.items(), key=lambda item: (-item[1], item[0])):
            by_skeleton.setdefault(skeleton(written_letters(stem)), {})[stem] = count
        return cls(old | {key: _packed(own) for key, own in words.items()}, by_skeleton)

    def _analyses(self, word: Spelling) -> tuple[dict[str, float], int]:
        """The count of each analysis among the words most like this one, and how like they are."""
        entries = _unpacked(self.words.get(skeleton(word.letters), ""))
        if "C" in word.letters or "F" in word.letters:
            entries = [entry for entry in entries if fits(word.letters, written_letters(entry[0]))]
        if not entries:
            return {}, 0
        likeness = NO_POINTS
        if any(word.points):
            own = " ".join(word.points)
            if same := [entry for entry in entries if entry[1] == own]:
                entries, likeness = same, SAME_POINTS
            else:
                shared = [sum(map(eq, entry[1].split(" "), word.points)) for entry in entries]
                most, likeness = max(shared), OTHER_POINTS
                entries = [entry for entry, n in zip(entries, shared, strict=True) if n == most]
        counts: dict[str, float] = {}
        for encoded, _, count in entries:
            counts[encoded] = counts.get(encoded, 0) + count
        return counts, likeness
