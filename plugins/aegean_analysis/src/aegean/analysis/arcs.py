"""A dependency tree as an SVG drawing of arcs above its words."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import accumulate

from aegean.tables import width
from aegean.trees import DepTree

_STOREY = 26
_LETTER = 9.5
_SMALL_LETTER = 7
_BLUE = "#3a7ca5"


def arc_levels(heads: Sequence[int]) -> list[int]:
    """How high each word's arc must be to clear the shorter ones that it overlaps; 0 for a root."""
    levels = [0] * len(heads)
    skyline = [0] * (len(heads) + 1)
    arcs = [(abs(word - head), word, head) for word, head in enumerate(heads, 1) if head]
    for length, word, head in sorted(arcs):
        left = min(word, head)
        level = levels[word - 1] = max(skyline[left : left + length], default=0) + 1
        skyline[left : left + length] = [level] * length
    return levels


def tree_svg(tree: DepTree) -> str:
    """Each arrow leads from a head to its dependent. The text takes the colour of the page."""
    levels = arc_levels([token.head for token in tree])
    rooms = [
        max(
            width(token.form) * _LETTER + 16,
            max(width(token.lemma), len(token.upos), len(token.relation) + 3) * _SMALL_LETTER + 12,
        )
        for token in tree
    ]
    centres = [edge - room / 2 + 4 for edge, room in zip(accumulate(rooms), rooms, strict=True)]
    floor = _STOREY * (max(levels, default=0) + 1) + 12
    size = f"{sum(rooms) + 8:.0f}", f"{floor + 58}"
    lines, labels = [], []
    for token, level, x in zip(tree, levels, centres, strict=True):
        if token.head:
            head = centres[token.head - 1]
            start, top = head + (7 if x > head else -7), floor - level * _STOREY
            lines.append(_arc(start, x, top, floor))
            labels.append(_text(token.relation, (start + x) / 2, top - 4, 11, f'fill="{_BLUE}"'))
        else:
            lines.append(f"M{x:.0f} 18V{floor}")
            labels.append(_text(token.relation or "root", x, 13, 11, f'fill="{_BLUE}"'))
        lines.append(f"M{x - 3:.0f} {floor - 6}l3 6l3 -6")
        labels += _word(token.form, token.lemma, token.upos, x, floor)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{0}" height="{1}" '
        'viewBox="0 0 {0} {1}" text-anchor="middle" fill="currentColor" '
        'font-family="Gentium Plus, Palatino Linotype, Noto Serif, serif">'.format(*size)
        + f"<title>{escape(' '.join(token.form for token in tree))}</title>"
        + f'<path d="{"".join(lines)}" fill="none" stroke="{_BLUE}" stroke-width="1.2"/>'
        + f"{''.join(labels)}</svg>"
    )


def _arc(start: float, end: float, top: int, floor: int) -> str:
    turn = 8 if end > start else -8
    return (
        f"M{start:.0f} {floor}V{top + 8}q0 -8 {turn} -8H{end - turn:.0f}q{turn} 0 {turn} 8V{floor}"
    )


def _word(form: str, lemma: str, upos: str, x: float, floor: int) -> Iterator[str]:
    yield _text(form, x, floor + 19, 17, "")
    yield _text(lemma, x, floor + 36, 12, 'opacity=".7"')
    yield _text(upos, x, floor + 51, 10, 'opacity=".7"')


def _text(text: str, x: float, y: int, size: int, style: str) -> str:
    return f'<text x="{x:.0f}" y="{y}" font-size="{size}" {style}>{escape(text)}</text>'
