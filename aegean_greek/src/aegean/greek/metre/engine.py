"""Finds the cheapest ways through a metre for the syllables of a line."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import accumulate
from operator import itemgetter
from typing import NamedTuple

from aegean.greek.metre import prosody, spelling
from aegean.greek.metre.metres import ANCEPS, LONG, POSITIONS, SHORT, Metre
from aegean.greek.metre.prosody import HEAVY, LIGHT, MERGED, Option
from aegean.greek.text.memo import Memo

RIVAL_MARGIN = 1.5
"""A reading that costs no more than this above the best is its rival."""

_FIRST_LIMIT = 4.0
_BEAM = 300
_SPLIT_RESOLUTION = 2.0
_BROKEN_BRIDGE = 1.5
_UNSTRESSED_LICENCE = {prosody.LENGTHENING: 2.0, "hiatus": 1.5, "digamma": 0.5, "initial rho": 1.0}
_NO_BREAK, _WEAK_BREAK, _BREAK = range(3)


class Step(NamedTuple):
    """How one vowel is read."""

    weight: str
    mark: str
    """Its sign in the pattern, with `|` after it if a foot ends."""
    licences: tuple[str, ...] = ()
    caesura: tuple[bool, int] | None = None
    """If the line may break after it: whether weakly, and at which of the metre's places."""


class Reading(NamedTuple):
    cost: float
    steps: tuple[Step, ...]


# A state is four times the positions filled, plus these.
_HALF_FILLED, _MERGING = 1, 2
_Move = tuple[float, int, tuple[Step]]
_Path = tuple[float, int, tuple[Step, ...]]
_Syllable = tuple[tuple[Option, ...], tuple[Option, ...], int]


class Scanner:
    """A metre as an automaton, whose moves are worked out when a syllable first needs them."""

    def __init__(self, metre: Metre) -> None:
        self.metre = metre
        self.signs = metre.scheme.replace(" ", "")
        self.foot_ends = list(accumulate(map(len, metre.scheme.split())))
        self._caesurae = {place: rank for rank, (place, _) in enumerate(metre.caesurae)}
        by_syllable = Memo[_Syllable, Memo[int, list[_Move]]](
            lambda syllable: Memo(partial(self._moves, syllable))
        )
        self._by_code = Memo[str, Memo[int, list[_Move]]](
            lambda code: by_syllable[self._syllable(code)]
        )

    def readings(self, codes: list[str], spent: float = 0.0) -> list[Reading]:
        """The best reading and its rivals, or none. A narrow search is enough for most lines."""
        budget = self.metre.style.budget - spent
        found = self._complete(codes, _FIRST_LIMIT)
        if not found or found[0].cost + RIVAL_MARGIN > _FIRST_LIMIT:
            found = self._complete(codes, found[0].cost + RIVAL_MARGIN if found else budget)
        limit = min(found[0].cost + RIVAL_MARGIN, budget) if found else 0
        return [Reading(cost + spent, steps) for cost, steps in found if cost <= limit]

    def _complete(self, codes: list[str], limit: float) -> list[Reading]:
        goal, penalty = 4 * len(self.signs), self.metre.without_caesura
        found = [
            Reading(cost if any(map(_CAESURA, steps)) else cost + penalty, steps)
            for cost, state, steps in self._walk(codes, limit)[0]
            if state == goal
        ]
        return sorted(found, key=_COST)

    def _walk(self, codes: list[str], limit: float) -> tuple[list[_Path], int]:
        """The paths through all the codes, or none and the number of the vowel that stops them."""
        paths: list[_Path] = [(0.0, 0, ())]
        for number, moves in enumerate(map(self._by_code.__getitem__, codes)):
            further = []
            for spent, state, steps in paths:
                for cost, target, step in moves[state]:
                    if spent + cost > limit:
                        break
                    further.append((spent + cost, target, steps + step))
            if not further:
                return [], number
            paths = further if len(further) < _BEAM else sorted(further, key=_COST)[: _BEAM // 2]
        return paths, len(codes)

    def obstacle(self, codes: list[str]) -> tuple[int, int]:
        """The vowel at which a plain reading stops, and the foot (from 0) that it has reached."""
        _, stop = self._walk(codes, _FIRST_LIMIT)
        _, state, _ = min(self._walk(codes[:stop], _FIRST_LIMIT)[0], key=_COST)
        return stop, sum(end <= state // 4 for end in self.foot_ends)

    def _syllable(self, code: str) -> _Syllable:
        style = self.metre.style
        ending = _NO_BREAK if " " not in code else _BREAK
        if ending and spelling.CLINGS in code and f"{spelling.ELIDED}{spelling.CLINGS}" not in code:
            ending = _WEAK_BREAK
        return _options(code, style), _options(f"L{code[1:]}", style), ending

    def _moves(self, syllable: _Syllable, state: int) -> list[_Move]:
        alone, merged, ending = syllable
        position = state // 4
        if position == len(self.signs):
            return []
        moves: list[_Move] = []
        for option in merged if state & _MERGING else alone:
            if option.weight != MERGED:
                moves += self._fillings(position, bool(state & _HALF_FILLED), option, ending)
            elif not state & _MERGING:
                moves.append((option.cost, state | _MERGING, (Step(MERGED, "", ("synizesis",)),)))
        if self.signs[position] == "F":  # Either weight will do, so only the natural one counts.
            ends = sorted((move for move in moves if move[2][0].weight), key=_COST)[:1]
            moves = [(0.0, *move[1:]) for move in ends] + [m for m in moves if not m[2][0].weight]
        return sorted(moves, key=_COST)

    def _fillings(
        self, position: int, is_second: bool, option: Option, ending: int
    ) -> Iterator[_Move]:
        sign = self.signs[position]
        for weights, price, name in POSITIONS[sign]:
            if weights[is_second : is_second + 1] != option.weight:
                continue
            fills = is_second or len(weights) == 1
            place = position + (1 if fills else 0.5)
            cost = option.cost + (0 if is_second else price)
            if option.weight == HEAVY and sign not in "-Rr":
                cost += _UNSTRESSED_LICENCE.get(option.licence, 0)
            if ending == _BREAK:
                cost += _BROKEN_BRIDGE * (place in self.metre.bridges)
                cost += _SPLIT_RESOLUTION * bool(name and not fills)
            is_free = len(weights) == 1 and sign in "xXAaFf"
            mark = ANCEPS if is_free else SHORT if option.weight == LIGHT else LONG
            rank = self._caesurae.get(place) if ending else None
            step = Step(
                option.weight,
                mark + "|" * (place in self.foot_ends[:-1]),
                tuple(filter(None, [option.licence, "" if is_second else name])),
                None if rank is None else (ending == _WEAK_BREAK, rank),
            )
            yield cost, 4 * (position + 1) if fills else 4 * position + _HALF_FILLED, (step,)


_COST = itemgetter(0)
_CAESURA = itemgetter(Step._fields.index("caesura"))
_options = lru_cache(maxsize=1 << 15)(prosody.options)
scanner = lru_cache(maxsize=128)(Scanner)
