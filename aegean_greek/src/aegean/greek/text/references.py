"""Patterns for what an editor numbers a text with: pages, sections, lines and footnotes."""

from aegean.greek.text.characters import APOSTROPHES, COMBINING, GREEK

_SECTION = f"(?:[a-eA-E]|[αβγδε](?![{COMBINING}{APOSTROPHES}]))"
RAISED = "⁰¹²³⁴-⁹ᵃᵇᶜᵈᵉ"

# 12, 4.2, and the pages of Stephanus and Bekker: 43b, 43β, 1094a1.
NUMBER = f"\\d++(?:[.:,]\\d++)*+(?:{_SECTION}\\d*+(?![^\\W\\d]))?"
_INSIDE = (
    f"(?:{NUMBER}(?: {_SECTION}|\\.\\d{{1,3}})?(?:[-–](?:{NUMBER}|{_SECTION}))?"
    "|[a-eA-E]\\d{0,2}|[IVXLC]{1,9})"
)
BRACKETED = f"[\\[({{]{_INSIDE}[\\])}}]"
# A section's letter in the margin, before or after a line of Greek.
_IN_MARGIN = (
    f"(?:(?<![^\\r\\n].)(?=[ \\t]++[{GREEK}])"
    f"|(?<=[{GREEK}{COMBINING}.,;·\u037e\u0387 ][ \\t].)(?=[ \\t]*+[\\r\\n]))"
)
MARGIN_LETTER = f"[a-e]{_IN_MARGIN}"

# A pattern that opens with one class of characters is searched for fastest.
ANY_REFERENCE = (
    f"[0-9a-e\\[({{*†‡§{RAISED}](?:(?<=[\\[({{]){_INSIDE}[\\])}}]"
    f"|(?<=[0-9])(?<![0-9].)[0-9]{{0,4}}+{_SECTION}\\d{{0,3}}+(?![^\\W\\d])"
    f"|(?<=[a-e]){_IN_MARGIN}|(?<=[*†‡§{RAISED}]))"
)
"""All but plain numbers, with the signs that call a footnote."""
