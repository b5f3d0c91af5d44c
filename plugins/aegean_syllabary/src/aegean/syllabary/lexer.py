"""The regular expression that cuts an edition's text into notes, dividers and sign groups.

Every repeat that can fail is bounded, so that time grows with the length of the text alone.
"""

import re
from itertools import pairwise

from aegean.syllabary.inventory import SUPERSCRIPTS, Inventory, Kind
from aegean.syllabary.marks import DAMAGE, MARKS, NOTE, UNDERDOT

NEVER = "(?!)"
LONGEST_GROUP = 500
"""In characters. A longer run without a space is divided."""

_MARK = f"[{re.escape(MARKS)}{UNDERDOT}\u200b]"
_NUMERAL = "[𐄇-𐄳]"
_LINE_NUMBER = (
    r"[a-drv]?\.(?:\d{1,3}[abAB]?(?:-\.?\d{1,3})?|(?<!v\.)[a-dA-D])|\d{1,3}[abAB]?[.:]|\(\d{1,3}\)"
)
_AROUND_NOTE = rf"(?:(?!</?em>){_MARK}|-){{0,8}}"
_NOTE_END = rf"(?:(?<=[.>])|(?![\w+{UNDERDOT}]|-[\w*]))"
_NOTE = rf"{_AROUND_NOTE}(?P<words>{NOTE}){_NOTE_END}\.?{_AROUND_NOTE}"
_LEADING_NUMBER = re.compile(r"(?<![^\r\n])[ \t]*+([0-9]{1,3})[ \t]++(?=[^\s\d])")
_SPACES = r"[^\S\r\n]*+"
# Most of any text, and so worth a short cut.
_PLAIN_WORD = r"[a-zA-Z0-9*]{1,4}+(?:-[a-zA-Z0-9*]{1,4}+){1,30}+(?!\S)"
_GAP = r"(?<!\S)(?:\[[-. ]{1,200}]|\.(?: ?\.){1,200}|…)(?!\S)"
# A full stop between spaces, or after a sign, is how a keyboard gives the raised dot.
_STOP = r"\.(?!\S)"


def _in_glyphs(syllable: str, sign: str) -> str:
    """Syllabic glyphs run together. Any other stands alone, unless `-` or `+` ties it on."""
    between = rf"(?:(?!\[]){_MARK}){{0,8}}"
    tied = rf"{between}[-+]{between}(?:{sign}|•|\*?\d{{2,4}}[a-z]?)"
    running = rf"(?:(?<={syllable})|(?<=•)){between}(?:{syllable}|•)"
    signs = rf"(?:•{between}){{0,8}}{sign}(?:{tied}|{running}){{0,199}}"
    closing = rf"(?:(?!(?<=\[)]|⟦|(?<={DAMAGE}){DAMAGE}){_MARK}){{0,8}}"
    return rf"{_MARK}{{0,8}}(?:{signs}|{_NUMERAL}{{1,99}}){closing}"


def _in_letters(sign: str, divider: str, glue: str) -> str:
    stop = rf"(?<=[\w{UNDERDOT}]){_STOP}"
    ends = rf"(?<=\[)]|(?<=⌞)⌟|(?<=\w)⟦|(?<=⟧)\w|{sign}|{_NUMERAL}|{divider}|{stop}"
    # A dot for a lost sign, the stroke of a fraction and the comma of 1,000 divide nothing.
    holds = rf"(?<=[-\[~])[•|]|[•|](?=[-\]~])|(?<=\d)(?:/(?=\d)|,(?=\d{{3}}))|(?<=[-+]){sign}"
    return rf"\S(?:{holds}|{glue}|(?!{ends})\S){{0,{LONGEST_GROUP}}}"


def compile_lexer(inventory: Inventory, dividers: str, glue: str, heading: str) -> re.Pattern[str]:
    """The last group of each match names its role."""
    syllabic = inventory.glyphs(Kind.SYLLABOGRAM, Kind.UNCLASSIFIED)
    others = inventory.glyphs(Kind.LOGOGRAM, Kind.LIGATURE, Kind.FRACTION, Kind.MEASURE, Kind.MARK)
    sign = f"[{_ranges(syllabic + others)}][{SUPERSCRIPTS}]?"
    divider = f"[{dividers}/𐄀𐄁—]"
    label = rf"(?P<heading>(?:{heading})[^\r\n]*(?<=\S))|(?P<number>{_LINE_NUMBER})(?!\S)"
    group = f"{_in_glyphs(f'[{_ranges(syllabic)}]', sign)}|{_in_letters(sign, divider, glue)}"
    return re.compile(
        rf"(?<![^\r\n]){_SPACES}(?:{label})"
        rf"|{_SPACES}(?:(?P<word>{_PLAIN_WORD})"
        rf"|(?P<newline>\r\n?|\n|\Z)"
        rf"|(?P<note>{_NOTE})"
        rf"|(?P<gap>{_GAP})"
        rf"|(?P<divider>//|—+|:+(?!\S)|{_STOP}|(?!•[-\]~]){divider})"
        rf"|(?P<group>{group}))"
    )


def bare_line_numbers(text: str) -> set[int]:
    """Where lines start with 1, 2, 3 and so on, which no account does by chance."""
    found = list(_LEADING_NUMBER.finditer(text))
    steps = {int(second[1]) - int(first[1]) for first, second in pairwise(found)}
    return {match.start(1) for match in found} if steps == {1} else set()


def _ranges(glyphs: str) -> str:
    """The inside of a character class. Beyond U+FFFF, `re` tries its items one by one."""
    points = set(map(ord, glyphs))
    starts = sorted(point for point in points if point - 1 not in points)
    ends = sorted(point for point in points if point + 1 not in points)
    return "".join(f"{chr(start)}-{chr(end)}" for start, end in zip(starts, ends, strict=True))
