"""Learns each simple verb's principal parts from its own forms and those of its compounds."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from aegean.greek.morphology.affixes import augment, divisions, unaugmented, usual
from aegean.greek.morphology.entries import compounds, last_letters
from aegean.greek.morphology.paradigms import is_past
from aegean.greek.morphology.spelling import (
    nfd,
    syllables,
    unaccented,
    with_lengths,
    without_last,
    written,
)
from aegean.greek.morphology.verbs import NO_ACTIVE, SLOTS, Part, read_part, regular_parts
from aegean.greek.text.folding import MACRON, ROUGH, SMOOTH
from aegean.letters import bare
from aegean.train.greek.lexicon.corpus import Sighting
from aegean.train.greek.lexicon.matching import endings_for, explains, key_of, keyed, spells

Parts = tuple[Part, ...]

# What a form that no known part explains may belong to, by its tense. The first wins a tie.
_CONJUGATIONS = {
    "p": "thematic contract-ε contract-α contract-ο δείκνυμι",
    "f": "future future-ε",
    "a": "aorist1 aorist2 passive-θη passive-η ἔβην",
    "r": "perfect perfect-middle-σ perfect-middle-π perfect-middle-κ perfect-middle",
}
_SYSTEM = {"i": "p", "l": "r", "t": "r"}
# Short shapes that start more compounds than simple verbs.
_LIKELY_PREFIXES = ("εκ", "εξ", "εμ", "εγ", "εν", "επ", "εφ", "απ", "αφ", "υπ", "υφ")


class Seen(NamedTuple):
    """A form without its prepositions."""

    word: str
    key: str
    tag: str


def _listed_row(columns: list[str], lemma: str) -> Iterator[Part]:
    first = re.split("[/~>:]", columns[0])[0]
    regular, present = regular_parts(first), ""
    for slot, column in zip(SLOTS, columns, strict=True):
        attic, _, other = column.partition("~")
        for group, is_attic in ((attic, True), (other, False)):
            for text in filter(None, group.split("/")):
                if text == "?":
                    yield from (p._replace(known=True) for p in regular if p.slot == slot)
                elif text != "-":
                    part = read_part(slot, text, present)
                    if part is None:
                        raise ValueError(f"{lemma}: {text} cannot be a {slot}")
                    present = present or (part.stem if slot == "present" else "")
                    if (
                        slot == "aorist"
                        and "-:" in text.replace("->", "-:")
                        and lemma[-3:] == "μαι"
                    ):
                        part = part._replace(voices=NO_ACTIVE)  # A bare stem shows no voice.
                    yield part._replace(attic=is_attic, known=True)


def listed_verbs() -> dict[str, Parts]:
    """The irregular verbs of `principal_parts.txt`, under each spelling of their present."""
    verbs: dict[str, Parts] = {}
    dialect: dict[str, Parts] = {}
    for line in Path(__file__).with_name("principal_parts.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            name, _, row = line.rpartition("=")
            columns = row.split()
            attic, _, other = columns[0].partition("~")
            for lemma in map(_lemma, [name] if name else attic.split("/")):
                verbs.setdefault(lemma, tuple(_listed_row(columns, lemma)))
            for present in filter(None, other.split("/")):
                dialect[_lemma(present)] = tuple(_listed_row([present, *columns[1:]], present))
    return dialect | verbs


def _lemma(present: str) -> str:
    return written(nfd(re.split("[>:]", present)[0]))


def divide(
    lemma: str, seen: Sequence[Sighting], listed: Container[str], verbs: Mapping[str, int]
) -> list[tuple[tuple[str, ...], str]]:
    """A verb as prepositions and a base. Compounds in -ειμι have two bases.

    `verbs` has the frequency of each.
    """
    options = [] if lemma in listed else list(compounds(lemma, verbs.__contains__))
    key, whole = bare(lemma), bare(augment(unaccented(nfd(lemma))))
    outside = sum(
        e.weight for e in seen if is_past(e.tag) and bare(e.form)[:3] == whole[:3] != key[:3]
    )
    inside = sum(e.weight for e in seen if is_past(e.tag)) - outside
    # The middle of ἀνέχω has two augments, and yet it is a compound of ἔχω.
    if not options or outside > inside * (10 if any(o[1] in listed for o in options) else 1):
        return [((), lemma)]
    for prefixes, base in options:
        if base == "εἶμι":
            return [(prefixes, "εἰμί"), (prefixes, base)]
        if base == "φῆμι":
            return [(prefixes, "φημί")]
    # The commonest base is the best, but not one so short that any word may end in it.
    real = [option for option in options[::-1] if option[1] in verbs]
    real.sort(key=lambda option: (len(option[1]) < 4, -verbs[option[1]]))
    known = [o for o in options if o[1] in listed] or real
    prefixes, base = (known or options)[0]
    shape = key[: len(key) - len(base)]
    is_likely = (len(shape) > 2 or shape in _LIKELY_PREFIXES) and syllables(nfd(base)) > 2
    return [(prefixes, base) if known or is_likely or (inside and shape != "αν") else ((), lemma)]


def without_prefixes(sighting: Sighting, prefixes: tuple[str, ...], base: str) -> Seen | None:
    word, key = with_lengths(nfd(sighting.form)), bare(sighting.form)
    if not prefixes:
        return Seen(word, key, sighting.tag)
    rests = [
        rest
        for found, rest in divisions(key)
        if usual(found) == usual(prefixes) and key.endswith(rest)
    ]
    if not rests:
        return None
    # ἀπολῶ is ἀπ-ολῶ, but ἐπιστήσω is ἐπι-στήσω.
    rest = max(rests, key=lambda own: ("στ" in base and own[:2] == "στ", own[0] == bare(base)[0]))
    breathing = ROUGH if ROUGH in nfd(base) and base[0] != "ῥ" else SMOOTH
    return Seen(last_letters(word, len(rest), breathing), rest, sighting.tag)


def _proposals(seen: Seen, present: str) -> Iterator[Part]:
    past = is_past(seen.tag)
    for name in _CONJUGATIONS.get(_SYSTEM.get(seen.tag[3], seen.tag[3]), "").split():
        for ending in endings_for("+" * past + name, seen.tag, True):
            if seen.key.endswith(ending) and len(seen.key) > len(ending) + 1:
                stem = unaccented(without_last(seen.word, len(ending))).replace(MACRON, "")
                if name == "passive-θη" and not stem.endswith("θ"):
                    continue
                plain = unaugmented(stem, present) if past else stem
                yield Part(name, plain)
                if (
                    past
                    and present
                    and name.startswith(("thematic", "contract"))
                    and plain != present
                ):
                    yield Part(name, present, stem)


def _new_parts(forms: Mapping[Seen, int], present: str, base: str) -> Iterator[Part]:
    """The fewest parts that explain these forms, each with enough of them behind it."""
    support: defaultdict[Part, set[Seen]] = defaultdict(set)
    for seen in forms:
        for part in _proposals(seen, present):
            support[part].add(seen)

    def weight(part: Part) -> int:
        return sum(
            {
                seen.key: forms[seen] for seen in sorted(support[part], key=forms.__getitem__)
            }.values()
        )

    start = bare(base)[:4]
    while support:
        best = max(support, key=weight)
        is_alike = any(
            start[place : place + 2] in key_of(best.stem) for place in range(len(start) - 1)
        )
        if weight(best) < 2:
            return
        if weight(best) >= (2 if is_alike else 5) and syllables(best.stem):
            yield best
        done = support.pop(best)
        support = defaultdict(set, {p: left for p, own in support.items() if (left := own - done)})


def _with_evidence(part: Part, own: Sequence[Seen]) -> Part:
    """The part with the length that a circumflex shows, and the voices that it is found in."""
    key = key_of(part.stem)
    for seen in own if not part.known else ():
        if (
            MACRON in seen.word
            and not is_past(seen.tag)
            and MACRON not in part.stem
            and seen.key.startswith(key)
        ):
            stem = unaccented(without_last(seen.word, len(seen.key) - len(key)))
            if stem.replace(MACRON, "") == part.stem:
                part = part._replace(stem=stem)
    only_middle = len(own) > 4 and not any(seen.tag[5] == "a" for seen in own)
    if part.slot == "future" and only_middle and not part.known:
        part = part._replace(voices=NO_ACTIVE)
    return part._replace(known=part.known or bool(own))


def starting_parts(base: str, marked: str, listed: Mapping[str, Parts]) -> Parts:
    """Those of the list, of its active if the verb is a middle, or else the regular ones."""
    if base in listed:
        return listed[base]
    for middle, active in (("ομαι", "ω"), ("υμαι", "υμι"), ("αμαι", "ημι"), ("εμαι", "ημι")):
        if base.endswith(middle):
            wanted = bare(base.removesuffix(middle) + active)
            for parts in (
                own
                for name, own in listed.items()
                if name[-1] == active[-1] and bare(name) == wanted
            ):
                return tuple(
                    part
                    if part.slot == "perfect" or part.conjugation in ("ἔβην", "ἔδυν")
                    else part._replace(voices=NO_ACTIVE)
                    for part in parts
                )
    return regular_parts(marked)


def _is_akin(part: Part, base: str) -> bool:
    """Whether a part starts as its verb does. Any other is likelier a wrong lemma's."""
    stem, key = key_of(part.stem), bare(base)
    if part.slot.startswith("perfect"):
        return key[:2] in stem or key[1:3] in stem
    return stem[:2] == key[:2]


def learn_parts(base: str, start: Parts, forms: Mapping[Seen, int]) -> Parts:
    """`forms` weigh 2 if people annotated them, and 1 if a machine did."""

    def explained(part: Part) -> list[Seen]:
        stems = keyed(part.stems())
        return [seen for seen in forms if explains(stems, seen.key, seen.tag)]

    if not forms:
        return start
    own = {part: explained(part) for part in start}
    done = {seen for found in own.values() for seen in found}
    present = next((part.stem for part in start if part.slot == "present"), "")
    # A form that a well-attested part spells under another tag is mistagged, and teaches nothing.
    sure = keyed(
        stem for part in start if part.known or len(own[part]) > 4 for stem in part.stems()
    )
    left = {s: weight for s, weight in forms.items() if s not in done and not spells(sure, s.key)}
    new = {part: explained(part) for part in _new_parts(left, present, base)}
    strength = Counter(
        {part: len({seen.key for seen in found}) for part, found in (own | new).items()}
    )
    is_listed = any(part.known for part in start)
    parts = []
    for slot in SLOTS:
        given = [part for part in own if part.slot == slot]
        learned = sorted((part for part in new if part.slot == slot), key=lambda p: -strength[p])
        enough = max([2, *(2 * strength[part] for part in given)])
        is_settled = any(slot == "present" or strength[part] > 4 for part in given)
        is_open = not (is_listed or is_settled)
        if learned and is_open and strength[learned[0]] >= enough and _is_akin(learned[0], base):
            parts.append(_with_evidence(learned[0], new[learned.pop(0)]))
            parts += [_with_evidence(p, own[p])._replace(attic=len(own[p]) > 1) for p in given]
        else:
            given.sort(key=lambda part: not is_listed and not own[part])
            parts += [_with_evidence(part, own[part]) for part in given]
        parts += [_with_evidence(part, new[part])._replace(attic=False) for part in learned]
    return tuple(parts)
