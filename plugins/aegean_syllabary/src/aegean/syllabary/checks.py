"""A stated total set against the entries that it sums."""

import html
from collections import Counter
from enum import StrEnum
from fractions import Fraction

import attrs

from aegean.evidence import Exploratory, Fact
from aegean.syllabary.entries import Entry
from aegean.tokens import ReadingStatus

TOPIC = "accounts"


class Verdict(StrEnum):
    BALANCES = "balances"
    DIFFERS = "differs"
    UNDECIDABLE = "undecidable"


@attrs.frozen(repr=False)
class Check:
    document: str
    total: Entry
    entries: tuple[Entry, ...]
    damage: tuple[str, ...] = ()
    """Each place in the section where something may be missing or misread."""
    caveats: tuple[str, ...] = ()

    @property
    def ref(self) -> str:
        """The line that states the total."""
        return self.total.ref

    @property
    def commodity(self) -> str:
        return self.total.commodity if self.total.is_named else ""

    @property
    def stated(self) -> Fraction:
        return self.total.amount

    @property
    def computed(self) -> Fraction:
        return sum((entry.amount for entry in self.entries), Fraction(0))

    @property
    def difference(self) -> Fraction:
        """What the entries have more than the total."""
        return self.computed - self.stated

    @property
    def unvalued(self) -> list[str]:
        """The fraction signs without a value that do not cancel between the two sides."""
        balance = Counter(sign for entry in self.entries for sign in entry.unvalued)
        balance.subtract(self.total.unvalued)
        return sorted(sign for sign, count in balance.items() if count)

    @property
    def verdict(self) -> Verdict:
        """Figures that agree balance in spite of damage, unless an editor supplied one of them."""
        doubts = {entry.doubt for entry in (self.total, *self.entries)}
        if self.unvalued or doubts & {ReadingStatus.RESTORED, ReadingStatus.LOST}:
            return Verdict.UNDECIDABLE
        if not self.difference:
            return Verdict.BALANCES
        return Verdict.UNDECIDABLE if self.damage else Verdict.DIFFERS

    @property
    def finding(self) -> str:
        """The verdict with its amount or its cause."""
        if self.verdict is Verdict.DIFFERS:
            return f"differs by {self.total.scale.write(abs(self.difference))}"
        if self.verdict is Verdict.BALANCES:
            return "balances, though damaged" if self.damage else "balances"
        if self.unvalued and not self.damage:
            return f"undecidable without a value for {', '.join(self.unvalued)}"
        return "undecidable through damage" if self.entries else "undecidable: no entries here"

    def written(self, *entries: Entry) -> str:
        """Their sum in the scribe's units."""
        amount = sum((entry.amount for entry in entries), Fraction(0))
        signs = sorted(sign for entry in entries for sign in entry.unvalued)
        return " + ".join([self.total.scale.write(amount), *signs])

    def working(self) -> str:
        """Each entry with its amount, their sum, the total, the damage and the verdict."""
        lines = [f"{entry.ref:>4}  {entry.text} = {self.written(entry)}" for entry in self.entries]
        lines.append(f"      sum = {self.written(*self.entries)}")
        lines.append(f"{self.total.ref:>4}  {self.total.text} = {self.written(self.total)}")
        lines += [f"      damage: {'; '.join(self.damage)}"] if self.damage else []
        return "\n".join([f"{self.label} {self.document}: {self.finding}".strip(), *lines])

    @property
    def exploratory(self) -> bool:
        return bool(self.caveats)

    @property
    def label(self) -> str:
        return self._hypothesis().label if self.exploratory else ""

    def _hypothesis(self) -> Exploratory[str]:
        rows = (*self.entries, self.total)
        facts = [Fact(entry.text, self.document, f"line {entry.ref}") for entry in rows]
        facts += [Fact(caveat, "Assumptions") for caveat in self.caveats]
        return Exploratory(self._summary(), TOPIC, tuple(facts))

    def trace(self) -> str:
        return self._hypothesis().trace()

    def _summary(self) -> str:
        sums = f"stated {self.written(self.total)}, computed {self.written(*self.entries)}"
        return f"{self.document} {self.commodity}".rstrip() + f": {sums}: {self.finding}"

    def __repr__(self) -> str:
        return f"{self.label} {self._summary()}".strip()

    def _repr_html_(self) -> str:
        if self.exploratory:
            return self._hypothesis()._repr_html_()
        return f"<pre>{html.escape(self.working())}</pre>"
