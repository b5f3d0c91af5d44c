"""Linear B's accounts: to-so and the measures, after Ventris and Chadwick's Documents."""

from aegean.linearb.script import NOTATION
from aegean.syllabary import accounts
from aegean.syllabary.checks import Check
from aegean.syllabary.entries import Bookkeeping
from aegean.syllabary.measures import COUNT, Scale, scale

DRY = scale("dry", T=10, V=6, Z=4)
LIQUID = scale("liquid", S=3, V=6, Z=4)
# The ratios of P and Q are the usual ones, but less sure than the rest.
WEIGHT = scale("weight", "L", M=30, N=4, P=12, Q=6)
WOOL = scale("wool", M=3, N=4, P=12, Q=6)
PAIRS = scale("pairs", "ZE", MO=2)

_LIQUIDS = ("OLE", "VIN", "ME±RI", "A±RE±PA")
_DRY_GOODS = ("GRA", "HORD", "OLIV", "NI", "FAR", "AROM", "CYP", "PYC")


def scale_of(commodity: str, units: list[str]) -> Scale:
    """V and Z are parts of both the dry and the liquid unit, so the commodity decides."""
    sign = commodity.rpartition(" ")[2].partition("+")[0]
    used = set(units) - {""}
    if sign == "LANA" and used <= WOOL.units.keys():
        return WOOL
    usual = [LIQUID] if sign in _LIQUIDS else [DRY] if sign in _DRY_GOODS else []
    fitting = (
        each for each in (*usual, COUNT, DRY, LIQUID, WEIGHT, PAIRS) if used <= each.units.keys()
    )
    return next(fitting, COUNT)


BOOKS = Bookkeeping(
    NOTATION,
    totals=frozenset({"to-so", "to-sa", "to-so-de", "to-sa-de"}),
    grand_totals=frozenset({"ku-su-to-ro-qa", "to-so-pa", "to-so-ku-su-pa", "ku-su-pa"}),
    nouns=frozenset({"ko-wa", "ko-wo"}),
    qualifiers=frozenset({"o"}),
    formulae=frozenset({"pe-mo", "pe-ma"}),
    addenda=frozenset({"e-pi-da-to"}),
    fewest_entries=2,
    units=frozenset(unit for each in (DRY, LIQUID, WEIGHT, PAIRS) for unit in each.units if unit),
    scale_of=scale_of,
)


def balance(source: accounts.Tablets) -> list[Check]:
    """Checks each to-so of a document, a corpus or a text. Amounts are in the largest unit."""
    return accounts.balance(source, BOOKS)
