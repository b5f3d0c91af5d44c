"""What the network is told about each gap of a word. Training and inference both use this."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from aegean.onnx.features import WORD_FEATURES
from aegean.onnx.spelling import Hashes, hashes
from aegean.onnx.words import distinct
from aegean.semitic.encoding import edits_of
from aegean.semitic.lexicon import Lexicon
from aegean.semitic.spelling import Spelling, skeleton

LONGEST_STEM = 8
# Verses are padded to a multiple of this many gaps, so that they fall into few, full batches.
LENGTH_STEP = 8

_KINDS = hashes([f"gap {column}" for column in range(WORD_FEATURES)]) | np.uint64(1)

Column = Sequence[str]
"""A feature's value at each gap. An empty one is no feature."""


def _letter_columns(word: Spelling) -> list[Column]:
    """Ten columns: the letters on both sides, and the word up to here and from here."""
    letters, points = word
    size, edged, marks = len(letters), f"^^{letters}$$", ["^", *points, "$"]
    gaps, pointed = range(size + 1), list(map(str.__add__, letters, points))
    return [
        edged[1:-2],
        edged[2:-1],
        marks[:-1],
        marks[1:],
        [edged[gap : gap + 3] for gap in gaps],
        [edged[1 : gap + 2] for gap in gaps],
        [edged[gap + 2 : -1] for gap in gaps],
        ["".join(pointed[gap - 1 :] if gap else pointed[:2]) for gap in gaps],
        [f"{gap}{letters}" if gap in (0, size) else edged[gap + 1 : gap + 4] for gap in gaps],
        [" ".join(points)] * (size + 1),
    ]


def _placed(encoded: str, start: int, size: int, note: object) -> Column:
    """The edits of an analysis that covers some of the word's letters, from `start` on."""
    edits = [f"{note} {edit}" for edit in edits_of(encoded)]
    if start:
        edits[0] += "^"
    return [*[""] * start, *edits, *[""] * (size + 1 - start - len(edits))]


def _word_columns(word: Spelling, lexicon: Lexicon) -> list[Column]:
    """Five columns: the analyses that the word has had, and how sure the commonest is."""
    counts, likeness = lexicon.analyses(word)
    size, ranked = len(word.letters), sorted(counts, key=counts.__getitem__, reverse=True)[:3]
    columns = [_placed(encoded, 0, size, likeness) for encoded in ranked]
    columns += [[""] * (size + 1)] * (3 - len(ranked))
    total = sum(counts.values())
    share = int(4 * counts[ranked[0]] / total) if ranked else 0
    sureness = f"{likeness} {min(int(total).bit_length(), 5)} {share}"
    return [*columns, [sureness] * (size + 1), [ranked[0] if ranked else ""] * (size + 1)]


def _tail_column(word: Spelling, lexicon: Lexicon) -> Column:
    """The analysis of the longest end of the word that has been a word itself."""
    size = len(word.letters)
    for start in range(1, min(size - 1, 4)):
        counts, likeness = lexicon.analyses(word.tail(start))
        if counts:
            return _placed(max(counts, key=counts.__getitem__), start, size, likeness)
    return [""] * (size + 1)


def _stem_columns(word: Spelling, lexicon: Lexicon) -> list[Column]:
    """Four columns: the two longest stems of verbs that the word holds, and of other words."""
    key, size = skeleton(word.letters), len(word.letters)
    found = [
        (length, count, start, stem)
        for length in range(2, min(size, LONGEST_STEM) + 1)
        for start in range(size - length + 1)
        if (stems := lexicon.stems.get(key[start : start + length]))
        for stem, count in stems.items()
    ]
    verbs: list[Column] = []
    others: list[Column] = []
    for length, count, start, stem in sorted(found, reverse=True):
        columns = verbs if "[" in stem else others
        if len(columns) < 2:
            columns.append(_placed(stem, start, size, min(length, 4) * 2 + (count > 3)))
    none = [[""] * (size + 1)] * 2
    return [*(verbs + none)[:2], *(others + none)[:2]]


def gap_features(words: Iterable[Spelling], lexicon: Lexicon) -> Hashes:
    """A row for each gap of each word, end to end."""
    columns: list[list[str]] = [[] for _ in range(WORD_FEATURES)]
    for word in words:
        own = (
            *_letter_columns(word),
            *_word_columns(word, lexicon),
            _tail_column(word, lexicon),
            *_stem_columns(word, lexicon),
        )
        for column, values in zip(columns, own, strict=True):
            column += values
    names, places = distinct(chain.from_iterable(columns))
    return hashes(names)[places].reshape(WORD_FEATURES, -1).T * _KINDS


def windows(verse: Sequence[int], sizes: Sequence[int], longest: int) -> Iterator[Sequence[int]]:
    """The words of a verse in runs of about one length. `sizes` has each word's number of gaps."""
    total = sum(map(sizes.__getitem__, verse))
    if total <= longest:
        yield verse
        return
    aim = total / -(-total // (longest * 0.9))
    start = length = 0
    for place, word in enumerate(verse):
        if length >= aim or (length and length + sizes[word] > longest):
            yield verse[start:place]
            start, length = place, 0
        length += sizes[word]
    yield verse[start:]


def lay_out(
    verses: Iterable[Sequence[int]], sizes: Sequence[int], longest: int
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The length of each window, and the row of features at each of their places; -1 is padding.

    A verse is a list of the numbers of its words, whose rows stand end to end in that order.
    """
    starts = (np.cumsum(sizes) - sizes).tolist()
    rows: list[int] = []
    lengths = []
    for window in chain.from_iterable(windows(verse, sizes, longest) for verse in verses if verse):
        before = len(rows)
        for word in window:
            rows += range(starts[word], starts[word] + sizes[word])
        rows += [-1] * (-len(rows) % LENGTH_STEP)
        lengths.append(len(rows) - before)
    return np.array(lengths, np.intp), np.array(rows, np.intp)
