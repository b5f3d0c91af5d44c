"""Linear A's accounts: KU-RO, PO-TO-KU-RO and the fractions."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import cache

import attrs

from aegean.errors import InputError, unknown
from aegean.lineara.inventory import INVENTORY
from aegean.lineara.script import NOTATION
from aegean.syllabary import accounts
from aegean.syllabary.checks import Check
from aegean.syllabary.entries import Bookkeeping
from aegean.syllabary.inventory import Kind


def _values(**denominators: int) -> dict[str, Fraction]:
    return {sign: Fraction(1, denominator) for sign, denominator in denominators.items()}


_AGREED = _values(J=2, E=4, F=8)
FRACTIONS = {
    "agreed": _AGREED,
    # Corazza, Ferrara, Montecchi, Tamburini and Valério, Journal of Archaeological Science, 2021.
    "corazza": _AGREED
    | _values(B=5, D=6, K=10, H=16, L2=20, A=24, L3=30, L4=40, L6=60, X=12)
    | {"W": Fraction(2, 5)},
    # John Younger's, as lineara.xyz prints them.
    "younger": _AGREED | _values(B=3, D=5, A=6, H=6, K=16),
}
_COMPOUNDS = ("JE", "BB", "DD", "ABB", "EYYY")

# Other syllabic signs that stand alone are taken for abbreviated names.
_SYLLABIC_COMMODITIES = frozenset({"NI", "QI", "*22", "MU", "AU"})
_LETTERS = frozenset(sign.label for sign in INVENTORY.signs if sign.kind == Kind.FRACTION)


def _is_commodity(logogram: str) -> bool:
    sign = INVENTORY.find(logogram)
    return logogram in _SYLLABIC_COMMODITIES or sign is None or sign.kind != Kind.SYLLABOGRAM


BOOKS = Bookkeeping(
    NOTATION,
    totals=frozenset({"KU-RO"}),
    grand_totals=frozenset({"PO-TO-KU-RO"}),
    openers=frozenset({"KI-RO"}),
    nouns=frozenset({"KI-RO", "KI"}),
    is_commodity=_is_commodity,
    caveats=(
        "KU-RO marks a total and PO-TO-KU-RO a grand total, as the sums themselves suggest.",
        "A section starts after a total, a ruling or a heading KI-RO.",
    ),
)


def fraction_values(fractions: str | Mapping[str, Fraction | str]) -> dict[str, Fraction]:
    """The value of each fraction sign under a named scheme, or the agreed ones with your own."""
    if isinstance(fractions, str):
        if fractions not in FRACTIONS:
            raise unknown("scheme of fractions", fractions, FRACTIONS)
        values = dict(FRACTIONS[fractions])
    else:
        values = _AGREED | {sign: _own_value(sign, value) for sign, value in fractions.items()}
    for compound in _COMPOUNDS:
        if values.keys() >= set(compound):
            values.setdefault(compound, sum((values[sign] for sign in compound), Fraction(0)))
    return values


def _own_value(sign: str, value: Fraction | str) -> Fraction:
    if sign not in _LETTERS:
        raise unknown("fraction sign", sign, _LETTERS)
    if re.fullmatch(r"\d{1,9}/[1-9]\d{0,8}|0?\.\d{1,9}", str(value)) and 0 < Fraction(value) < 1:
        return Fraction(str(value))
    raise InputError(f"{value} is no value for {sign}; give a fraction below 1, such as 1/5")


def _books(fractions: str | Mapping[str, Fraction | str]) -> Bookkeeping:
    values = fraction_values(fractions)
    assumed = f"Fractions: {', '.join(f'{sign} = {value}' for sign, value in values.items())}."
    return attrs.evolve(BOOKS, fractions=values, caveats=(*BOOKS.caveats, assumed))


_named_books = cache(_books)


def balance(
    source: accounts.Tablets, fractions: str | Mapping[str, Fraction | str] = "agreed"
) -> list[Check]:
    """Checks each KU-RO and PO-TO-KU-RO of a document, a corpus or a text.

    `fractions` is `agreed` (only J, E and F have values), `corazza`, `younger` or your own values.
    """
    books = _named_books(fractions) if isinstance(fractions, str) else _books(fractions)
    return accounts.balance(source, books)
