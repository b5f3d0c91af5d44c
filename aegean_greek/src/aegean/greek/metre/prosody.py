"""The weights that a syllable may have in its context, and the price of each."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from aegean.greek.metre import spelling
from aegean.greek.metre.licences import Style

HEAVY, LIGHT, MERGED = "-", "u", ""
LENGTHENING = "metrical lengthening"
MUTE_LIQUID = "muta cum liquida"

_NOT_CONSONANT = re.compile("[^α-ωϝ ]")
_MUTE_LIQUID = re.compile("τρ|(βλ|μν)")
_SURE = 3.0


class Option(NamedTuple):
    weight: str
    cost: float
    licence: str = ""


def options(code: str, style: Style) -> tuple[Option, ...]:
    """The cheapest way to each weight, for one of `spelling`'s codes."""
    best: dict[str, Option] = {}
    for option in sorted(_options(code, style), key=lambda option: option.cost):
        best.setdefault(option.weight, option)
    return tuple(best.values())


def _options(code: str, style: Style) -> Iterator[Option]:
    sounds = _NOT_CONSONANT.sub("", code)
    cluster = sounds.replace(" ", "")
    if not cluster:
        for sign, cost in zip(spelling.SYNIZESIS, style.synizesis, strict=True):
            if sign in code:
                yield Option(MERGED, cost + (" " in code), "synizesis")
        if " " in code and code[0] == "L":
            yield Option(MERGED, style.synizesis[2] + 1.5, "synizesis")
    for is_long, price in _lengths(code[0]):
        read = _long(code, cluster, style) if is_long else _short(code, sounds, cluster, style)
        for weight, cost, licence in read:
            if is_long and price > _SURE and weight == HEAVY:
                licence = LENGTHENING
            yield Option(weight, round(price + cost, 1), licence)


def _lengths(sign: str) -> list[tuple[bool, float]]:
    if not sign.isdigit():
        return [(sign == "L", 0.0)]
    odds = (int(sign) - 4.5) * spelling.LEVEL_STEP / 10
    return [(True, math.log1p(math.exp(-odds))), (False, math.log1p(math.exp(odds)))]


def _long(code: str, cluster: str, style: Style) -> Iterator[Option]:
    if cluster:
        yield Option(HEAVY, 0)
    elif " " not in code or spelling.ELIDED in code:
        yield Option(HEAVY, 0)
        cost = 1.0 if spelling.SHORTENS in code else style.inner_correption
        yield Option(LIGHT, cost, "internal correption")
    else:
        yield Option(LIGHT, style.correption, "correption")
        yield Option(HEAVY, style.hiatus, "hiatus")
        if spelling.LOST_DIGAMMA in code:
            yield Option(HEAVY, style.digamma, "digamma")


def _short(code: str, sounds: str, cluster: str, style: Style) -> Iterator[Option]:
    if len(cluster) > 1 or cluster == "ξ":
        yield from _before_cluster(code, sounds, cluster, style)
        return
    ends_word = " " in code and spelling.ELIDED not in code
    has_digamma = spelling.LOST_DIGAMMA in code
    if ends_word and not cluster:
        yield Option(LIGHT, style.short_hiatus, "hiatus")
        if has_digamma:
            yield Option(LIGHT, style.digamma, "digamma")
    else:
        yield Option(LIGHT, 0)
    yield Option(HEAVY, style.lengthening, LENGTHENING)
    if spelling.DOUBLES in code or (has_digamma and ends_word):
        yield Option(HEAVY, style.digamma + (0.7 if cluster else 3.0), "digamma")
    if ends_word and sounds[0] != " ":
        yield Option(HEAVY, style.closed_lengthening, LENGTHENING)
    elif sounds == " ρ":
        yield Option(HEAVY, 0.3, "initial rho")
    elif sounds == " λ":
        yield Option(HEAVY, style.liquid_lengthening, LENGTHENING)


def _before_cluster(code: str, sounds: str, cluster: str, style: Style) -> Iterator[Option]:
    pair = _MUTE_LIQUID.fullmatch(sounds.strip())
    if not pair or pair[1]:
        yield Option(HEAVY, 0)
        if pair:
            yield Option(LIGHT, 3.0 + style.mute_liquid_light + 3 * (cluster == "μν"), MUTE_LIQUID)
        elif spelling.WEAK in code and sounds[0] == " ":
            yield Option(LIGHT, 0.5, "no position")
        elif "ϝ" in cluster and len(cluster) == 2:
            yield Option(LIGHT, 2.0, "digamma")
    elif sounds[0] == " ":
        yield Option(HEAVY, style.initial_mute_liquid_heavy)
        yield Option(LIGHT, style.initial_mute_liquid_light, MUTE_LIQUID)
    else:
        yield Option(HEAVY, style.mute_liquid_heavy)
        yield Option(LIGHT, style.mute_liquid_light, MUTE_LIQUID)
