"""Scanning a whole poem, in a metre that is named or detected."""

import html
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

import attrs

from aegean.greek.metre.lines import as_written, best_scansion, refusal
from aegean.greek.metre.metres import METRES, STANZAS, Metre, metres_of
from aegean.greek.metre.results import LineScansion, ScansionError
from aegean.greek.text.tokenizer import tokenize_lines
from aegean.progress import track

_SAMPLE = 24
_FAILURE = 9.0
# A stanza, or a rarer metre, must fit this much better a line to be preferred.
_HANDICAP = 0.3
_SURE_FIT = 7.0
_MOST_SPEAKERS, _SHORTEST_PASSAGE = 4, 3
_COMMON = ("hexameter", "trimeter")

_Line = tuple[int, str, list[str]]


@attrs.frozen
class ScannedLine:
    """A line with its number in the text, from 1, and either a scansion or an error."""

    number: int
    text: str
    scansion: LineScansion | None
    error: ScansionError | None = None


@attrs.frozen(repr=False)
class PoemScansion(Sequence[ScannedLine]):
    """The lines that hold Greek words. `meter` is `None` if no metre fits any of them."""

    meter: str | None
    lines: tuple[ScannedLine, ...]

    def __len__(self) -> int:
        return len(self.lines)

    def __getitem__(self, index: int) -> ScannedLine:  # type: ignore[override]
        return self.lines[index]

    @property
    def scansions(self) -> list[LineScansion]:
        return [line.scansion for line in self.lines if line.scansion]

    @property
    def patterns(self) -> Counter[str]:
        return Counter(scansion.pattern for scansion in self.scansions)

    def summary(self, top: int = 10) -> str:
        """How many lines scan, and the commonest patterns, caesurae and licences."""
        scansions = self.scansions
        rows = [f"{self.meter or 'no metre found'}: {len(scansions)} of {len(self)} lines scan"]
        rows += [
            f"{count:6}  {count / len(scansions):4.0%}  {pattern}"
            for pattern, count in self.patterns.most_common(top)
        ]
        tallies = {
            "metres": Counter(scansion.meter for scansion in scansions),
            "caesurae": Counter(scansion.caesura for scansion in scansions if scansion.caesura),
            "licences": Counter(each.name for scansion in scansions for each in scansion.licences),
        }
        for title, tally in tallies.items():
            if tally and set(tally) != {self.meter}:
                rows.append(f"{title}: " + ", ".join(f"{k} {n}" for k, n in tally.most_common()))
        return "\n".join(rows)

    def __repr__(self) -> str:
        return f"<PoemScansion {self.meter}: {len(self.scansions)} of {len(self)} lines>"

    def _repr_html_(self) -> str:
        shown = (
            line.scansion._repr_html_()
            if line.scansion
            else f"<div>{html.escape(f'{line.text} ({line.error})')}</div>"
            for line in self.lines[:200]
        )
        return f"{''.join(shown)}<pre>{html.escape(self.summary())}</pre>"


def scan_poem(text: str | Iterable[str], meter: str | Metre | None = None) -> PoemScansion:
    """Scans every line, and carries on past one that fails.

    With no `meter`, the one that fits best is used, and a passage in another is found too.
    """
    rows = text.splitlines() if isinstance(text, str) else [" ".join(row.split()) for row in text]
    numbered = enumerate(zip(rows, tokenize_lines(rows), strict=True), 1)
    lines = [(number, row.strip("\ufeff \t"), words) for number, (row, words) in numbered if words]
    chosen = meter or _detect(lines)
    metres = metres_of(chosen or "hexameter")
    found = [
        best_scansion(row, words, metres) for _, row, words in track(lines, "Scanning", len(lines))
    ]
    lines, found = _with_shared_verses(lines, found, metres)
    if chosen and not meter and not all(found):
        found = _with_other_passages(lines, found)
    scanned = (
        ScannedLine(number, row, scansion, None if scansion else refusal(words, metres))
        for (number, row, words), scansion in zip(lines, found, strict=True)
    )
    return PoemScansion(chosen.name if isinstance(chosen, Metre) else chosen, tuple(scanned))


def _detect(lines: Sequence[_Line]) -> str | None:
    # An odd stride meets both lines of a couplet, and every line of a quatrain.
    sample = lines[:: len(lines) // _SAMPLE | 1]
    costs = {name: [_cost(line, metre) for line in sample] for name, metre in METRES.items()}
    for name, members in STANZAS.items():
        costs[name] = list(map(min, *(costs[member] for member in members)))

    def total(name: str) -> float:
        return sum(costs[name]) + _HANDICAP * len(sample) * (name not in _COMMON)

    best = min(costs, key=total)
    # Among two dozen metres, some line of any prose fits one by chance.
    return best if 3 * sum(cost < _FAILURE for cost in costs[best]) >= len(sample) > 0 else None


def _cost(line: _Line, metre: Metre) -> float:
    found = as_written(line[1], line[2], [metre])
    return min(found.cost, _FAILURE - 1) if found else _FAILURE


def _with_shared_verses(
    lines: Sequence[_Line], found: Sequence[LineScansion | None], metres: Sequence[Metre]
) -> tuple[list[_Line], list[LineScansion | None]]:
    """Joins failed lines that make one verse together, as when it passes between speakers."""
    joined, scansions, place = [], [], 0
    while place < len(lines):
        line, scansion, taken = lines[place], found[place], 1
        for end in range(place + 2, min(place + _MOST_SPEAKERS, len(lines)) + 1):
            if scansion or found[end - 1]:
                break
            _, rows, words = zip(*lines[place:end], strict=True)
            whole = line[0], " ".join(rows), [word for part in words for word in part]
            verse = as_written(whole[1], whole[2], metres)
            if verse and verse.cost < _SURE_FIT:
                line, scansion, taken = whole, verse, end - place
        joined.append(line)
        scansions.append(scansion)
        place += taken
    return joined, scansions


def _with_other_passages(
    lines: Sequence[_Line], found: list[LineScansion | None]
) -> list[LineScansion | None]:
    """One stray line may fit some metre by chance, so it takes neighbours that agree."""
    for name in [*STANZAS, *METRES]:
        metres = metres_of(name)
        again = [
            None if scansion else as_written(row, words, metres)
            for (_, row, words), scansion in zip(lines, found, strict=True)
        ]
        fits = [each is not None and each.cost < _SURE_FIT for each in again]
        for is_fit, group in groupby(range(len(lines)), fits.__getitem__):
            if is_fit and len(places := list(group)) >= _SHORTEST_PASSAGE:
                span = slice(places[0], places[-1] + 1)
                found[span] = again[span]
    return found
