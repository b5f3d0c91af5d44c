"""How often words and signs occur, and where."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from aegean.analysis import units
from aegean.analysis.haystack import Haystack
from aegean.analysis.material import Material, Statuses, documents_of, field_values
from aegean.analysis.rows import Rows
from aegean.errors import InputError
from aegean.tokens import ReadingStatus, TokenKind

NOT_STATED = "(not stated)"


class Frequency(NamedTuple):
    group: str
    item: str
    tokens: int
    per_thousand: float
    """Of the items in its group."""
    documents: int


class Position(NamedTuple):
    sign: str
    tokens: int
    """More than the sum of the others, if it ever stands beside a break."""
    initial: int
    medial: int
    final: int
    alone: int


class Extent(NamedTuple):
    group: str
    documents: int
    words: int
    distinct: int
    once: int
    """How many of the distinct words occur only once."""
    signs: int
    logograms: int
    numerals: int
    damaged: int
    """The tokens that are unclear, restored or lost."""


def groups(stack: Haystack, by: str | None) -> list[str]:
    """The group of each document."""
    if by is None:
        return ["all"] * len(stack.documents)
    values = field_values(stack.documents, by)
    if values and not any(values):
        raise InputError(f"no document here states its {by}")
    return [value or NOT_STATED for value in values]


def _occurrences(
    stack: Haystack, unit: str, by: str | None, statuses: Statuses
) -> Iterator[tuple[str, list[str]]]:
    """The items of each document, with their group."""
    items = units.items(stack, unit, statuses)
    if by != "position":
        for group, (start, end) in zip(groups(stack, by), pairwise(stack.starts), strict=True):
            yield group, list(chain.from_iterable(items[start:end]))
        return
    if units.unit_named(unit) != "sign":
        raise InputError("only signs have a position in the word")
    for start, end in pairwise(stack.starts):
        found = defaultdict(list)
        for token, signs in zip(stack.tokens[start:end], items[start:end], strict=True):
            for position, sign in units.placed(token, signs) if signs else ():
                found[position].append(sign)
        yield from found.items()


def frequencies(
    corpus: Material, unit: str = "word", by: str | None = None, *, statuses: Statuses = None
) -> Rows[Frequency]:
    """Counts of each `word`, `sign`, `logogram`, `lemma`, `pos` or `relation`, commonest first.

    `by` counts apart for each value of a metadata field, or for each `position` of a sign.
    """
    tokens: dict[str, list[str]] = defaultdict(list)
    spread: dict[str, list[str]] = defaultdict(list)
    for group, items in _occurrences(units.stack_for(corpus, unit), unit, by, statuses):
        tokens[group] += items
        spread[group] += set(items)
    rows = Rows(Frequency, ())
    for group in sorted(tokens, key=lambda group: -len(tokens[group])):
        documents, total = Counter(spread[group]), len(tokens[group])
        rows += (
            Frequency(group, item, count, 1000 * count / total, documents[item])
            for item, count in Counter(tokens[group]).most_common()
        )
    return rows


def positions(corpus: Material, *, statuses: Statuses = None) -> Rows[Position]:
    """How often each sign stands first, in the middle, last and alone in a word."""
    stack = Haystack(documents_of(corpus))
    items = units.items(stack, "sign", statuses)
    words = ((token, signs) for token, signs in zip(stack.tokens, items, strict=True) if signs)
    counts = Counter(chain.from_iterable(units.placed(*word) for word in words))
    return Rows(
        Position,
        (
            Position(sign, total, *(counts[position, sign] for position in units.POSITIONS))
            for sign, total in Counter(chain.from_iterable(items)).most_common()
        ),
    )


def summary(corpus: Material, by: str | None = None, *, statuses: Statuses = None) -> Rows[Extent]:
    """The size of a corpus, or of its part for each value of a metadata field."""
    stack = Haystack(documents_of(corpus))
    words, signs, logograms = (
        units.items(stack, u, statuses) for u in ("word", "sign", "logogram")
    )
    parts: dict[str, list[range]] = defaultdict(list)
    for group, bounds in zip(groups(stack, by), pairwise(stack.starts), strict=True):
        parts[group].append(range(*bounds))

    def extent(group: str) -> Extent:
        places = list(chain.from_iterable(parts[group]))
        counts = Counter(word for place in places for word in words[place])
        tokens = [stack.tokens[place] for place in places]
        return Extent(
            group,
            documents=len(parts[group]),
            words=counts.total(),
            distinct=len(counts),
            once=list(counts.values()).count(1),
            signs=sum(len(signs[place]) for place in places),
            logograms=sum(len(logograms[place]) for place in places),
            numerals=sum(token.kind is TokenKind.NUMERAL for token in tokens),
            damaged=sum(token.status is not ReadingStatus.CERTAIN for token in tokens),
        )

    return Rows(Extent, sorted(map(extent, parts), key=lambda row: -row.documents))
