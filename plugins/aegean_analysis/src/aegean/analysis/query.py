"""The query language, from text to a tree.

query     = both ("OR" both)*
both      = operand (("AND" | "AND"? "NOT") operand)*
operand   = "(" query ")" | word ("..." number? word | word)*
word      = (pattern | condition | "[" (pattern | condition)* "]") condition*
condition = field ("=" | "!=") value
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from aegean.errors import InputError

MAX_LENGTH = 2000
MAX_DEPTH = 30
ANY_DISTANCE = 1 << 60

_VALUE = r"""/(?:[^/\\]|\\.)+/|"[^"]*"|“[^”]*”|(?:(?!\.\.\.)[^\s\[\]()"“=!…])+"""
_PIECE = re.compile(
    rf"""\s*(?:
        (?P<gap>(?:\.\.\.|…)\d{{0,9}})
      | (?P<mark>[\[\]()]|(?:AND|OR|NOT)(?![^\s(\[]))
      | (?P<condition>(?P<field>[\w.]+)\s*(?P<operator>!?=)\s*(?P<value>{_VALUE})?)
      | (?P<pattern>{_VALUE})
      | (?P<stray>\S)
    )""",
    re.VERBOSE,
)
_PUNCTUATION = ",.;·:\u037e\u0387«»"


class Condition(NamedTuple):
    field: str
    value: str
    negated: bool = False


class Word(NamedTuple):
    conditions: tuple[Condition, ...]
    gap: int = 0
    """How many words may stand between the one before and this."""


class Phrase(NamedTuple):
    words: tuple[Word, ...]


class Combination(NamedTuple):
    operator: str
    left: "Query"
    right: "Query"


Query = Phrase | Combination


def conditions_of(query: Query) -> Iterator[Condition]:
    if isinstance(query, Phrase):
        yield from (condition for word in query.words for condition in word.conditions)
    else:
        yield from conditions_of(query.left)
        yield from conditions_of(query.right)


def parse(text: str) -> Query:
    if len(text) > MAX_LENGTH:
        raise InputError(f"the query is longer than {MAX_LENGTH} characters")
    parser = _Parser(text)
    query = parser.either(0)
    if parser.pieces:
        raise parser.error("AND, OR or the end")
    return query


def _unquoted(value: str) -> str:
    return value[1:-1] if value[0] in '"“' else value


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        # Punctuation is not searched, so a line can be pasted as it is printed.
        pieces = [p for p in _PIECE.finditer(text) if (p["pattern"] or "x").strip(_PUNCTUATION)]
        self.pieces = pieces[::-1]

    def error(self, expected: str) -> InputError:
        place = "at its end"
        if self.pieces:
            found = self.pieces[-1][0].strip()
            place = f"at column {self.pieces[-1].end() - len(found) + 1}, not {found!r}"
        return InputError(f"the query {self.text!r} needs {expected} {place}")

    def sees(self, group: str) -> str:
        return (self.pieces[-1][group] or "") if self.pieces else ""

    def takes(self, mark: str) -> bool:
        return self.sees("mark") == mark and bool(self.pieces.pop())

    def either(self, depth: int) -> Query:
        query = self.both(depth)
        while self.takes("OR"):
            query = Combination("OR", query, self.both(depth))
        return query

    def both(self, depth: int) -> Query:
        query = self.operand(depth)
        while self.takes("AND") or self.sees("mark") == "NOT":
            query = Combination("NOT" if self.takes("NOT") else "AND", query, self.operand(depth))
        return query

    def operand(self, depth: int) -> Query:
        if not self.takes("("):
            return self.phrase()
        if depth == MAX_DEPTH:
            raise InputError(f"the query has more than {MAX_DEPTH} levels of parentheses")
        query = self.either(depth + 1)
        if not self.takes(")"):
            raise self.error("')'")
        return query

    def phrase(self) -> Phrase:
        words = self.words(0)
        while self.sees("gap") or self.sees_condition() or self.sees("mark") == "[":
            gap = 0
            if self.sees("gap"):
                gap = int(self.pieces.pop()["gap"].lstrip(".…") or ANY_DISTANCE)
            words += self.words(gap)
        return Phrase(tuple(words))

    def sees_condition(self) -> bool:
        return bool(self.sees("pattern") or self.sees("condition"))

    def words(self, gap: int) -> list[Word]:
        """One word, or the several of a quotation."""
        conditions = []
        if self.sees("pattern").startswith(('"', "“")):
            quoted = [each.strip(_PUNCTUATION) for each in _unquoted(self.sees("pattern")).split()]
            if not any(quoted):
                raise self.error("a word")
            self.pieces.pop()
            forms = [(Condition("form", form),) for form in quoted if form]
            return [Word(form, 0 if place else gap) for place, form in enumerate(forms)]
        if self.takes("["):
            while self.sees_condition():
                conditions.append(self.condition())
            if not self.takes("]"):
                raise self.error("']'")
        elif self.sees_condition():
            conditions.append(self.condition())
        else:
            raise self.error("a word")
        while self.sees("condition"):
            conditions.append(self.condition())
        return [Word(tuple(conditions), gap)]

    def condition(self) -> Condition:
        piece = self.pieces.pop()
        if piece["pattern"]:
            return Condition("form", _unquoted(piece["pattern"]).strip(_PUNCTUATION))
        if not piece["value"]:
            raise self.error(f"a value for {piece['field']}")
        negated = piece["operator"] == "!="
        return Condition(piece["field"].lower(), _unquoted(piece["value"]), negated)
