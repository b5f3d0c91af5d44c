"""Finds the entries that each total of a tablet sums."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, takewhile

import attrs

from aegean.corpus import Corpus, Document
from aegean.errors import InputError
from aegean.syllabary.checks import Check
from aegean.syllabary.conversion import check_signs
from aegean.syllabary.entries import Bookkeeping, Entry, Event, Loss, Ruling, read_entries
from aegean.syllabary.measures import COUNT
from aegean.syllabary.notation import Notation
from aegean.tokens import ReadingStatus

Tablets = str | Document | Iterable[Document]

_FACE = re.compile(r"(?<=\d)[a-d]$")
_VARIETY = re.compile(r"[+:;].*|(?<=[A-Z])[a-z]$")


@attrs.define
class _Section:
    entries: list[Entry] = attrs.Factory(list)
    damage: list[str] = attrs.Factory(list)
    totals: list[Entry] = attrs.Factory(list)


def _sums(total: Entry, entry: Entry, others: set[str]) -> bool:
    """Whether an entry belongs to a total, beside which stand totals of the `others`."""
    if not (entry.fits(total.scale) or total.fits(entry.scale)):
        return False
    if not total.is_named:
        return entry.commodity not in others
    if entry.commodity in others or not entry.commodity:
        return not entry.commodity
    # Oil includes its kinds, cloth its sizes and sheep both sexes.
    return total.commodity in (
        entry.commodity,
        _VARIETY.sub("", entry.commodity),
        re.sub(r";.", "", entry.commodity),
    )


def _rescaled(entry: Entry, total: Entry) -> Entry:
    """An entry that names no commodity is measured as its total is."""
    is_open = not entry.commodity and entry.fits(total.scale)
    return attrs.evolve(entry, scale=total.scale) if is_open else entry


class _Ledger:
    """The sections of one tablet, read face by face."""

    def __init__(self, books: Bookkeeping) -> None:
        self.books = books
        self.closed: list[_Section] = []
        self.open = _Section()
        self.title = ""
        self.lacks_a_face = False
        self.ahead: list[Loss] = []

    def read(self, document: Document) -> Iterator[Check]:
        self.title = document.id
        self.lacks_a_face = bool(re.search(r"\d[b-d]$", document.id)) and not self.closed
        for event in read_entries(document.tokens, self.books):
            yield from self._take(event)
        yield from self._close()

    def _take(self, event: Event) -> Iterator[Check]:
        if isinstance(event, Loss):
            self.ahead.append(event)
        elif isinstance(event, Ruling):
            yield from self._close()
            if event.title:
                self.closed, self.title = [], event.title
        elif not self.books.formulae.intersection(event.words):
            yield from self._enter(event)

    def _enter(self, entry: Entry) -> Iterator[Check]:
        is_headed = self._words_after_total(entry) is not None
        is_total = is_headed and not self._heads_a_list(entry)
        if self._continues_totals(entry, is_total):
            self.open.totals.append(entry)
        else:
            if self.open.totals or (is_headed and not is_total):
                yield from self._close(keep_losses=True)
            (self.open.totals if is_total else self.open.entries).append(entry)
        self._note_losses()
        if entry.doubt is not ReadingStatus.CERTAIN and not re.search(r"[][]", entry.text):
            self.open.damage.append(f"line {entry.ref} {entry.text}")
        elif entry.doubt is ReadingStatus.RESTORED:
            self.open.damage.append(f"line {entry.ref} {entry.text} is restored")

    def _note_losses(self) -> None:
        for ref, losses in groupby(self.ahead, lambda loss: loss.ref):
            self.open.damage.append(f"line {ref} {' '.join(loss.text for loss in losses)}")
        self.ahead = []

    def _words_after_total(self, entry: Entry) -> int | None:
        """How many words stand between the word for "total" and the quantity, if it has one."""
        totals = self.books.totals | self.books.grand_totals
        if self.books.addenda.intersection(entry.words):
            return None
        return next((at for at, word in enumerate(entry.words[::-1]) if word in totals), None)

    def _heads_a_list(self, entry: Entry) -> bool:
        """As in `to-so-de ka-ke-we NAME 1`, where the number belongs to the name."""
        between = self._words_after_total(entry) or 0
        is_bare = not entry.is_named and entry.fits(COUNT)
        return (between > 0 and entry.amount == 1 and entry.fits(COUNT)) or (
            between > 1 and is_bare
        )

    def _continues_totals(self, entry: Entry, is_total: bool) -> bool:
        """Whether this totals one more of the section's commodities."""
        totals = self.open.totals
        if not totals or not entry.is_named or (entry.words and not is_total):
            return False
        if self._is_grand(entry) or any(
            t.is_named and t.commodity == entry.commodity for t in totals
        ):
            return False
        entries = self.open.entries or (self.closed[-1].entries if self.closed else [])
        return any(other.commodity and _sums(entry, other, set()) for other in entries)

    def _is_grand(self, total: Entry) -> bool:
        return not self.books.grand_totals.isdisjoint(total.words)

    def _close(self, keep_losses: bool = False) -> Iterator[Check]:
        if not keep_losses and not self.open.totals:
            self._note_losses()
        section = self.open
        if section.totals:
            yield from self._checks(section)
        if section.entries or section.totals or section.damage:
            self.closed.append(section)
        self.open = _Section()
        self.ahead = self.ahead if keep_losses else []

    def _scope(self, section: _Section) -> list[_Section]:
        """The sections that a total draws on."""
        is_grand = self._is_grand(section.totals[0])
        if section.entries and not is_grand:
            return [section]

        # A grand total reaches back to the last one. So does a total that stands alone, below a
        # ruling or on the back of a tablet.
        def is_within(earlier: _Section) -> bool:
            return not earlier.totals or (is_grand and not self._is_grand(earlier.totals[0]))

        return [*reversed(list(takewhile(is_within, reversed(self.closed)))), section]

    def _checks(self, section: _Section) -> Iterator[Check]:
        scope = self._scope(section)
        pool = [entry for each in scope[:-1] for entry in each.totals or each.entries]
        pool += section.entries
        damage = [place for each in scope for place in each.damage]
        for total in section.totals:
            others = {t.commodity for t in section.totals if t.is_named and t is not total}
            entries = tuple(_rescaled(e, total) for e in pool if _sums(total, e, others))
            if len(entries) < self.books.fewest_entries and not (damage and section.damage):
                continue
            reaches_back = self._is_grand(total) or not section.entries
            is_partial = not entries or (self.lacks_a_face and reaches_back)
            elsewhere = ["its entries may be on another face or tablet"] if is_partial else []
            found = tuple(dict.fromkeys(damage + elsewhere))
            yield self._carried(Check(self.title, total, entries, found, self.books.caveats))

    def _carried(self, check: Check) -> Check:
        """A running total, which is short by just the total before it, has that as an entry."""
        for earlier in self.closed[-1].totals if self.closed and check.entries else []:
            if earlier.amount == -check.difference and _sums(check.total, earlier, set()):
                return attrs.evolve(check, entries=(earlier, *check.entries))
        return check


def _check_readable(document: Document, notation: Notation) -> None:
    if document.script not in ("", notation.script):
        raise InputError(f"{document.id} is in {document.script}, not {notation.script}")
    if ("numbers", "not recorded") in document.meta.extra:
        raise InputError(f"the source of {document.id} leaves out its numbers")
    check_signs(notation, document.tokens, document.id)


def tablet_of(id: str) -> str:
    """`HT 122` for the face `HT 122b`."""
    return _FACE.sub("", id)


def balance(source: Tablets, books: Bookkeeping) -> list[Check]:
    """A check of each total. Faces of one tablet that follow each other are read together."""
    if isinstance(source, str):
        source = Document("text", tuple(books.notation.tokenize(source)), source)
    if isinstance(source, Corpus):
        source = source.documents  # Iterating over a corpus copies its documents.
    totals = books.totals | books.grand_totals
    checks: list[Check] = []
    documents = [source] if isinstance(source, Document) else source
    for _, tablet in groupby(documents, lambda document: tablet_of(document.id)):
        faces = list(tablet)
        for face in faces:
            _check_readable(face, books.notation)
        if not totals.isdisjoint([token.form for face in faces for token in face.tokens]):
            ledger = _Ledger(books)
            checks += [check for face in faces for check in ledger.read(face)]
    return checks
