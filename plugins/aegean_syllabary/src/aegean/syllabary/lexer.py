"""The regular expression that cuts an edition's text into notes, dividers and sign groups.

Every repeat that can fail is bounded, so that time grows with the length of the text alone.
"""

import re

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
_GAP = r"(?<!\S)\[[-. ]{1,200}](?!\S)"


def _in_glyphs(syllable: str, sign: str) -> str:
    """Syllabic glyphs run together. Any other stands alone, unless `-` or `+` ties it on."""
    between = rf"(?:(?!\[]){_MARK}){{0,8}}"
    tied = rf"{between}[-+]{between}(?:{sign}|•|\*?\d{{2,4}}[a-z]?)"
    running = rf"(?:(?<={syllable})|(?<=•)){between}(?:{syllable}|•)"
    signs = rf"(?:•{between}){{0,8}}{sign}(?:{tied}|{running}){{0,199}}"
    closing = rf"(?:(?!(?<=\[)]|⟦|(?<={DAMAGE}){DAMAGE}){_MARK}){{0,8}}"
    return rf"{_MARK}{{0,8}}(?:{signs}|{_NUMERAL}{{1,99}}){closing}"


def _in_letters(sign: str, divider: str, glue: str) -> str:
    ends = rf"(?<=\[)]|(?<=⌞)⌟|(?<=\w)⟦|(?<=⟧)\w|{sign}|{_NUMERAL}|{divider}"
    # A dot for a lost sign, the stroke of a fraction and the comma of 1,000 divide nothing.
    holds = rf"(?<=[-\[~])[•|]|[•|](?=[-\]~])|(?<=\d)(?:/(?=\d)|,(?=\d{{3}}))|(?<=[-+]){sign}"
    return rf"\S(?:{holds}|{glue}|(?!{ends})\S){{0,{LONGEST_GROUP}}}"


def compile_lexer(inventory: Inventory, dividers: str, glue: str, heading: str) -> re.Pattern[str]:
    """Each match is a `newline`, `heading`, `number`, `note`, `gap`, `divider` or `group`."""
    syllabic = inventory.glyphs(Kind.SYLLABOGRAM, Kind.UNCLASSIFIED)
    others = inventory.glyphs(Kind.LOGOGRAM, Kind.LIGATURE, Kind.FRACTION, Kind.MEASURE, Kind.MARK)
    sign = f"[{_ranges(syllabic + others)}][{SUPERSCRIPTS}]?"
    divider = f"[{dividers}/𐄀𐄁—]"
    label = rf"(?P<heading>(?:{heading})[^\r\n]*(?<=\S))|(?P<number>{_LINE_NUMBER})(?!\S)"
    group = f"{_in_glyphs(f'[{_ranges(syllabic)}]', sign)}|{_in_letters(sign, divider, glue)}"
    return re.compile(
        rf"(?P<newline>\r\n?|\n)"
        rf"|(?<![^\r\n])[^\S\r\n]*(?:{label})"
        rf"|(?P<note>{_NOTE})"
        rf"|(?P<gap>{_GAP})"
        rf"|(?P<divider>//|—+|:+(?!\S)|(?!•[-\]~]){divider})"
        rf"|(?P<group>{group})"
    )


def _ranges(glyphs: str) -> str:
    """The inside of a character class. Beyond U+FFFF, `re` tries its items one by one."""
    points = set(map(ord, glyphs))
    starts = sorted(point for point in points if point - 1 not in points)
    ends = sorted(point for point in points if point + 1 not in points)
    return "".join(f"{chr(start)}-{chr(end)}" for start, end in zip(starts, ends, strict=True))
