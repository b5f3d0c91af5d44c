"""How an edition is cited: which divisions, lines and milestones make up a reference."""

import re

from aegean.formats import xml

# Each of these, at the top of a work, is a document of its own.
_WHOLES = frozenset({
    "book", "poem", "hymn", "ode", "idyll", "speech", "oration", "letter", "epistle", "fable",
    "homily", "work", "volume",
})  # fmt: skip
# Parts of a play or an ode have numbers too, but the lines run through them.
_UNCITED = re.compile(
    "edition|translation|(anti)?strophe|epode|mesode|ephymn.*|episode|choral|lyric|anapests|kommos"
    "|scene|card"
)
_MILESTONES = frozenset(
    {"chapter", "section", "subsection", "verse", "orgpage", "bekker page", "bekker line"}
)
_STEPHANUS = re.compile("[0-9]+[a-e]")


def unit_of(element: xml.Element) -> str:
    kind = element.get("type", "")
    named = element.get("unit") or (element.get("subtype") if kind == "textpart" else kind)
    return (named or kind).casefold()


class Citation:
    """The reference of the place that a walk through an edition has reached."""

    def __init__(self, root: xml.Element, body: xml.Element) -> None:
        patterns = (
            each.get("replacementPattern", "")
            for each in root.iterfind("{*}teiHeader//{*}cRefPattern")
        )
        deepest = max(patterns, key=lambda pattern: pattern.count("$"), default="")
        self._most_levels = len(re.findall(r"div\d?\[[^\]]*\$", deepest)) if "$" in deepest else 99
        self._by_line = bool(re.search(r"\bl\[", deepest)) or (
            "$" not in deepest and _is_verse(body)
        )
        self._divisions: list[str] = []
        self._milestones: dict[str, str] = {}
        self._line = self._stephanus = ""

    @property
    def ref(self) -> str:
        line = [self._line] if self._line else []
        return self._stephanus or ".".join([*self._divisions, *self._milestones.values(), *line])

    def starts_document(self, element: xml.Element) -> bool:
        if xml.name(element) == "milestone":
            return unit_of(element) == "book" and not self._by_line
        return not self._divisions and unit_of(element) in _WHOLES and self._is_cited(element)

    def _is_cited(self, division: xml.Element) -> bool:
        number = division.get("n", "")
        has_room = len(self._divisions) < self._most_levels
        is_numbered = bool(number) and not number.startswith("urn:")
        return has_room and is_numbered and not _UNCITED.fullmatch(unit_of(division))

    def enter(self, division: xml.Element) -> bool:
        """Whether the division counts, and so must be left again."""
        if is_cited := self._is_cited(division):
            self._divisions.append(division.get("n", "").strip())
            self._milestones, self._line = {}, ""
        return is_cited

    def leave(self) -> None:
        self._divisions.pop()
        self._milestones, self._line = {}, ""

    def verse(self, line: xml.Element) -> None:
        if self._by_line and (line.get("n") or line.get("part") not in ("M", "F")):
            self.line(line)

    def line(self, element: xml.Element) -> None:
        """Older editions number only every fifth line."""
        last = re.match("[0-9]{1,9}", self._line)
        self._line = element.get("n") or str(int(last[0]) + 1 if last else 1)

    def milestone(self, element: xml.Element) -> None:
        unit, number = unit_of(element), element.get("n", "")
        if unit == "section" and _STEPHANUS.fullmatch(number) and self._is_page(element):
            # Such a section is a whole reference, and runs on until the next, across divisions.
            self._stephanus = number
        elif not self._by_line and (unit in _MILESTONES or element.get("resp") == "Bekker"):
            self.mark(unit, number)

    def _is_page(self, section: xml.Element) -> bool:
        is_in_its_page = self._divisions[-1:] == [section.get("n", "")[:-1]]
        return is_in_its_page or bool(self._stephanus) or section.get("resp") == "Stephanus"

    def mark(self, unit: str, number: str) -> None:
        """Sets one level, and forgets those below it."""
        units = list(self._milestones)
        for lower in units[units.index(unit) :] if unit in units else ():
            del self._milestones[lower]
        if number:
            self._milestones[unit] = number


def _is_verse(body: xml.Element) -> bool:
    """Whether its lines are its own, rather than quoted in prose."""
    quoting = ("{*}quote", "{*}cit", "{*}note")
    own = [line for line in body.iter("{*}l") if next(line.iterancestors(*quoting), None) is None]
    return len(own) > sum(1 for _ in body.iter("{*}p"))
