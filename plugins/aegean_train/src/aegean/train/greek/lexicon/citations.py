"""Chooses the principal parts that are sure enough to print with a lemma.

A compound has only some of its base's parts, so each lemma answers for its own.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from aegean.greek.morphology.stems import Stem
from aegean.greek.morphology.verbs import SLOTS, Part
from aegean.train.greek.lexicon.matching import explains, keyed
from aegean.train.greek.lexicon.verbs import Parts, Seen

Forms = Counter[Seen]

_TENSES = dict(zip(SLOTS, ("pi", "f", "a", "rl", "rl", "af"), strict=True))
# A variant this many times rarer than the usual part is left out.
_RARER = 4


@cache
def _attic_stems(part: Part) -> list[tuple[str, Stem]]:
    return keyed(stem for stem in part.stems() if stem.attic)


def _forms_of(part: Part, forms: Forms) -> Forms:
    tenses = _TENSES[part.slot]
    own = (seen for seen in forms if seen.tag[3] in tenses)
    return Counter({s: forms[s] for s in own if explains(_attic_stems(part), s.key, s.tag, True)})


def _active(forms: Forms) -> Forms:
    return Counter({seen: weight for seen, weight in forms.items() if seen.tag[5] == "a"})


def _is_enough(part: Part, forms: Forms, is_listed: bool) -> bool:
    if is_listed:
        return forms.total() >= 2
    # Only an indicative shows where the augment goes.
    shows_augment = part.slot not in ("aorist", "passive") or any(
        seen.tag[3:5] == "ai" for seen in forms
    )
    return shows_augment and forms.total() >= 3 and len({seen.key for seen in forms}) >= 2


def _voice(part: Part, own: Forms, is_listed: bool, is_active_verb: bool) -> str | None:
    """`m` if the part is cited in the middle, and None if it is not attested well enough."""
    if part.slot not in ("future", "aorist"):
        return "" if _is_enough(part, own, is_listed) else None
    active = _active(own)
    has_middle_future = (
        part.slot == "future" and is_active_verb and active.total() * 3 < own.total()
    )
    if "a" in part.voices and not has_middle_future and _is_enough(part, active, is_listed):
        return ""
    return "m" if _is_enough(part, own - active, is_listed) else None


def listed_parts(parts: Parts) -> tuple[str, ...]:
    """Of a verb with a row of its own in the list."""
    return tuple(str(place) for place, p in enumerate(parts) if p.attic and p.slot != "present")


def attested_parts(parts: Parts, forms: Forms, is_listed: bool) -> Iterator[str]:
    """`is_listed` says that the parts are those of a base in the list."""
    is_active_verb = _active(forms).total() * 3 > forms.total() * 2
    for slot in SLOTS[1:] if forms else ():
        own = {n: _forms_of(p, forms) for n, p in enumerate(parts) if p.attic and p.slot == slot}
        most = max((found.total() for found in own.values()), default=0)
        for place, found in own.items():
            voice = _voice(parts[place], found, is_listed, is_active_verb)
            if voice is not None and found.total() * _RARER >= most:
                yield f"{place}{voice}"
