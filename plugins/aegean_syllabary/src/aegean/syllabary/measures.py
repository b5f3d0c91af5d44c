"""Units that divide a commodity, and the amounts that are written in them."""

from collections.abc import Mapping
from fractions import Fraction

import attrs

from aegean.syllabary.numerals import mixed


@attrs.frozen(eq=False)
class Scale:
    """Each unit as a part of the largest, in falling order. The unit `""` has no sign."""

    name: str
    units: Mapping[str, Fraction]

    def write(self, amount: Fraction) -> str:
        """An amount as a scribe would put it: `2 T 5`."""
        pieces = []
        for unit, size in self.units.items():
            count, amount = divmod(amount, size)
            if unit == list(self.units)[-1]:
                pieces.append((unit, count + amount / size))
            else:
                pieces.append((unit, Fraction(count)))
        written = (f"{unit} {mixed(count)}".strip() for unit, count in pieces if count)
        return " ".join(written) or "0"


def scale(name: str, largest: str = "", **divisions: int) -> Scale:
    """From how many of each unit make the one before it."""
    units = {largest: Fraction(1)}
    for unit, count in divisions.items():
        units[unit] = min(units.values()) / count
    return Scale(name, units)


COUNT = scale("count")
