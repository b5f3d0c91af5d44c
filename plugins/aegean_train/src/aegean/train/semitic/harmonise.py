"""Brings one edition of the analyses into the conventions of another, by the verses they share."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

from aegean.semitic.encoding import is_well_formed, lexeme_class, parts_of, written_letters
from aegean.semitic.verses import Verse

Span = tuple[int, int]


def _spans(encoded: str) -> Iterator[Span]:
    """Where a convention may differ: each run of parts, longest first, and then each stem."""
    parts, starts = parts_of(encoded), [0]
    for part in parts:
        starts.append(starts[-1] + len(part[0]) + 1)
    for size in range(len(parts), 0, -1):
        yield from ((start, end - 1) for start, end in zip(starts, starts[size:], strict=False))
    for start, part in zip(starts, parts, strict=False):
        if lexeme_class(part):
            yield start + part.start("lex"), start + part.end("lex") + 1


def _changes(old: str, new: str) -> Iterator[tuple[str, str]]:
    """What each span of `old` has become, where all the rest is as it was."""
    for start, end in _spans(old):
        if new.startswith(old[:start]) and new[start:].endswith(old[end:]):
            yield old[start:end], new[start : len(new) - len(old) + end]
        else:
            yield old[start:end], old[start:end] if old[start:end] in new else ""


def learn_changes(edition: Iterable[Verse], model: Iterable[Verse]) -> dict[str, str]:
    """The spans that `model` writes in one other way more often than in all others together."""
    wanted = {(verse.ref, verse.consonants): verse.analyses for verse in model}
    pairs = Counter(
        pair
        for verse in edition
        for pair in zip(verse.analyses, wanted.get((verse.ref, verse.consonants), ()), strict=False)
    )
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for pair, count in pairs.items():
        for old, new in _changes(*pair):
            counts[old][new] += count
    return {
        old: new
        for old, found in counts.items()
        for new, count in found.most_common(1)
        if new not in (old, "") and count > max(found.total() / 2, 1)
    }


def harmonised(verses: Sequence[Verse], changes: Mapping[str, str]) -> list[Verse]:
    @cache
    def changed(encoded: str) -> str:
        for start, end in _spans(encoded):
            if new := changes.get(encoded[start:end]):
                whole = encoded[:start] + new + encoded[end:]
                if is_well_formed(whole) and written_letters(whole) == written_letters(encoded):
                    return whole
        return encoded

    return [verse._replace(analyses=list(map(changed, verse.analyses))) for verse in verses]
