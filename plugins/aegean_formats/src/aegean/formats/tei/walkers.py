"""What each element of an edition means for its text."""

import unicodedata
from collections.abc import Callable, Iterator, Mapping
from typing import ClassVar

from aegean.formats import leiden, xml
from aegean.formats.tei import gaps
from aegean.formats.tei.citations import Citation, unit_of
from aegean.formats.tei.transcript import Tagged, Transcript

Marks = frozenset[str]

_NOT_TEXT = frozenset({
    "note", "head", "speaker", "label", "bibl", "biblStruct", "stage", "castList", "figure", "fw",
    "rdg", "rdgGrp", "wit", "witDetail", "listApp", "listBibl", "interpGrp", "desc", "certainty",
    "precision", "docAuthor", "teiHeader", "front", "back",
})  # fmt: skip
_BLOCKS = frozenset({
    "p", "ab", "lg", "sp", "item", "row", "cell", "trailer", "opener", "closer", "salute",
    "dateline",
})  # fmt: skip
_APART = frozenset(["q", "quote", "said", "cit", "foreign", "title"])
_DIVISIONS = frozenset(["div", *(f"div{level}" for level in range(8))])
_TOKENS = frozenset(["w", "pc", "num", "g"])


def _is_speaker(line: xml.Element) -> bool:
    """Some plays give their first speaker as line 0."""
    return line.get("n") == "0" and len((line.text or "").split()) == 1


class Walker:
    """Reads a literary edition, in which `<add>` and `<del>` are the editor's."""

    marks: ClassVar[Mapping[str, str]] = {
        "unclear": leiden.UNCLEAR,
        "surplus": leiden.SURPLUS,
        "ex": leiden.EXPANDED,
        "add": leiden.OMITTED,
        "del": leiden.SURPLUS,
    }
    preferred: ClassVar[tuple[str, ...]] = ("lem", "corr", "reg", "expan", "add")
    """Among the alternatives in `<choice>`, `<app>` and `<subst>`."""

    def __init__(self, path: str, citation: Citation, decode: Callable[[str], str] | None) -> None:
        self.path, self.citation, self.decode = path, citation, decode
        self.out = Transcript()
        self._finished: list[tuple[str, str, Transcript]] = []
        self._part = ("", "")
        self._quoted = self._depth = 0

    def parts(self) -> Iterator[tuple[str, str, Transcript]]:
        """The unit, number and text of each book or poem; the first two are empty for a whole."""
        return (part for part in [*self._finished, (*self._part, self.out)] if part[2].length)

    def children(self, element: xml.Element, marks: Marks = frozenset()) -> None:
        self._depth += 1
        if self._depth > xml.MAX_DEPTH:
            raise xml.fault_at(self.path, element, xml.TOO_DEEP)
        if element.text:
            self.text(element.text, marks)
        for child in element:
            self.visit(child, xml.name(child), marks)
            if child.tail:
                self.text(child.tail, marks)
        self._depth -= 1

    def text(self, text: str, marks: Marks) -> None:
        if self.decode:
            text = self.decode(text)
            if text[:1].isalpha():
                self.out.continue_word()
        if leiden.UNCLEAR in text:  # A typed underdot means what <unclear> does.
            for sign in leiden.CLUSTER.findall(unicodedata.normalize("NFC", text)):
                is_dotted = sign[0].isalpha() and leiden.UNCLEAR in sign
                plain = sign.replace(leiden.UNCLEAR, "") if is_dotted else sign
                self.out.add(plain, marks | {leiden.UNCLEAR} if is_dotted else marks)
        elif text:
            self.out.add(text, marks)

    def visit(self, element: xml.Element, tag: str, marks: Marks) -> None:
        if tag in _NOT_TEXT or (tag == "l" and _is_speaker(element)):
            self.out.boundary()
        elif tag == "l" or tag in _BLOCKS:
            self.block(element, tag, marks)
        elif tag in _DIVISIONS:
            self.division(element, marks)
        elif tag in ("milestone", "lb", "cb", "pb", "space"):
            self.milestone(element, tag)
        elif tag in ("choice", "app", "subst"):
            self.choose(element, marks)
        elif tag in _TOKENS or tag == "gap" or (tag == "seg" and element.get("type") == "token"):
            self.token(element, tag, marks)
        elif tag == "&":
            self.entity(element, marks)
        else:
            self.phrase(element, tag, marks)

    def block(self, element: xml.Element, tag: str, marks: Marks) -> None:
        self.out.end_line()
        if tag == "l" and not self._quoted:
            self.citation.verse(element)
            self.cite()
        if tag == "sp":
            self.out.speakers.append((self.out.length, self.speaker(element)))
        self.children(element, marks)
        if tag == "sp":
            self.out.speakers.append((self.out.length, ""))
        self.out.end_line()

    def speaker(self, speech: xml.Element) -> str:
        lines = (line for line in speech.iterfind("{*}l[1]") if _is_speaker(line))
        name = speech.findtext("{*}speaker") or next((line.text for line in lines), "") or ""
        return " ".join((self.decode(name) if self.decode else name).split())

    def division(self, element: xml.Element, marks: Marks) -> None:
        if element.get("type") in ("apparatus", "commentary", "bibliography"):
            return
        self.open_document(element)
        is_cited = not self._quoted and self.citation.enter(element)
        self.cite()
        self.block(element, "div", marks)
        if is_cited:
            self.citation.leave()
            self.cite()

    def open_document(self, element: xml.Element) -> None:
        if not self._quoted and self.citation.starts_document(element):
            self._finished.append((*self._part, self.out))
            self._part, self.out = (unit_of(element), element.get("n", "")), Transcript()

    def cite(self) -> None:
        self.out.refs.append((self.out.length, self.citation.ref))

    def milestone(self, element: xml.Element, tag: str) -> None:
        if tag == "milestone":
            self.open_document(element)
            self.citation.milestone(element)
            self.cite()
        if element.get("break") == "no":
            self.out.join(None)
        elif tag in ("lb", "space"):
            self.out.space()

    def choose(self, element: xml.Element, marks: Marks) -> None:
        options = [child for child in element if xml.name(child) not in _NOT_TEXT]
        names = [xml.name(option) for option in options]
        best = next((name for name in (*self.preferred, *names) if name in names), None)
        for option in (option for option in options if xml.name(option) == best):
            self.children(option, marks)

    def token(self, element: xml.Element, tag: str, marks: Marks) -> None:
        out, start = self.out, self.out.length
        attributes = xml.fields(element)
        if tag == "gap":
            printed = element.findtext(f"{{*}}desc[@type='{gaps.PRINTED}']")
            out.add(printed or gaps.spelling(attributes), frozenset())
        else:
            self.children(element, marks)
        if tag == "g" and out.length == start:
            name = (element.get("type") or element.get("ref") or "symbol").rpartition("#")[2]
            out.add("·" if name == "interpunct" else f"(({'-'.join(name.split())}))", marks)
        out.tagged.append(Tagged(start, out.length, tag, attributes))

    def entity(self, element: xml.Element, marks: Marks) -> None:
        text = xml.entity_text(element)
        if text is None:
            problem = f"{element.text} is not plain text defined in this file, so it is not loaded"
            raise xml.fault_at(self.path, element.getparent(), problem)
        if text:
            self.out.add(text, marks)

    def phrase(self, element: xml.Element, tag: str, marks: Marks) -> None:
        mark = self.marks.get(tag)
        if tag == "supplied":
            is_lost = element.get("reason", "lost") in ("lost", "undefined", "illegible")
            mark = leiden.SUPPLIED if is_lost else leiden.OMITTED
        elif tag == "damage" and element.get("type") == "lost":
            mark = leiden.LOST
        decode, is_quote = self.decode, tag in ("quote", "cit")
        if decode and (element.get(xml.LANG) or element.get("lang") or "grc")[:2] != "gr":
            self.decode = None
        self._quoted += is_quote
        if tag in _APART:
            self.out.boundary()
        self.children(element, marks | {mark} if mark else marks)
        self._quoted -= is_quote
        self.decode = decode


class EpiDocWalker(Walker):
    """Reads an inscription or a papyrus, in which `<add>` and `<del>` are the scribe's."""

    marks: ClassVar[Mapping[str, str]] = {**Walker.marks, "add": "", "del": leiden.ERASED}
    preferred = ("lem", "corr", "orig", "expan", "add")

    def visit(self, element: xml.Element, tag: str, marks: Marks) -> None:
        if tag in ("l", "lg"):  # Verses need not end where the lines on the stone do.
            self.children(element, marks)
            self.out.boundary()
        elif tag != "am":
            super().visit(element, tag, marks)

    def open_document(self, element: xml.Element) -> None:
        """An inscription is one document."""

    def milestone(self, element: xml.Element, tag: str) -> None:
        if tag == "space":
            if not (element.tail or "")[:1].islower():  # A vacat may fall within a word.
                self.out.boundary()
            return
        if tag != "lb":
            self.citation.mark(unit_of(element) or tag, element.get("n", ""))
            return
        self.citation.line(element)
        self.cite()
        if element.get("break") == "no" or element.get("type") in ("worddiv", "inWord"):
            self.out.join(self.citation.ref)
        else:
            self.out.end_line()
