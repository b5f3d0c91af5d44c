"""Decides which lemmas are real, and learns how each inflects."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from aegean.greek.morphology.entries import pack_nominal, pack_parts, pack_verb
from aegean.greek.morphology.nominals import Nominal, is_irregular
from aegean.greek.morphology.spelling import BREATHINGS, VOWELS, is_accented, nfd, syllables
from aegean.greek.morphology.verbs import regular_parts
from aegean.letters import bare
from aegean.progress import track
from aegean.train.greek.lexicon import citations, verbs
from aegean.train.greek.lexicon.citations import Forms
from aegean.train.greek.lexicon.corpus import Sighting
from aegean.train.greek.lexicon.dictionary import Heading
from aegean.train.greek.lexicon.matching import lengthened
from aegean.train.greek.lexicon.nominals import learn_nominal

Item = TypeVar("Item", Sighting, Heading)


class Vocabulary(NamedTuple):
    counts: dict[str, int]
    """Every real headword."""
    nominals: dict[str, list[Nominal]]
    divisions: dict[str, list[tuple[tuple[str, ...], str]]]
    parts: dict[str, verbs.Parts]
    """Of each simple verb, though it be found only in compounds."""
    cited: dict[tuple[str, str], tuple[str, ...]]
    """By lemma and base."""

    def headword_rows(self) -> Iterable[tuple[str, str]]:
        for lemma, count in sorted(self.counts.items(), key=lambda pair: -pair[1]):
            packed = [
                pack_verb(prefixes, base, self.cited[lemma, base])
                for prefixes, base in self.divisions.get(lemma, ())
            ]
            packed += [pack_nominal(entry, lemma) for entry in self.nominals.get(lemma, ())]
            yield lemma, ";".join([str(count or ""), *packed])

    def verb_rows(self) -> Iterable[tuple[str, str]]:
        parts = self.parts.items()
        return ((base, pack_parts(own)) for base, own in parts if own != regular_parts(base))


def by_lemma(items: Iterable[Item]) -> defaultdict[str, list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[item.lemma].append(item)
    return groups


def _is_established(lemma: str, seen: Sequence[Sighting]) -> bool:
    """Whether the treebanks alone show that a lemma is real, and no slip or machine's guess."""
    gold, total = sum(each.gold for each in seen), sum(each.gold + each.machine for each in seen)
    forms = {bare(each.form) for each in seen}
    if lemma[0].isupper():
        has_shape = is_accented(nfd(lemma)) and (bare(lemma) in forms or len(forms) > 1)
        return gold > 0 or total >= 10 or (total >= 2 and has_shape)
    return (
        gold >= 3 or (gold > 0 and total >= 5) or (total >= 10 and len(forms) >= 3) or total >= 30
    )


def _is_spoken(lemma: str) -> bool:
    """Whether it is a word, and not a numeral or the letters of a diagram, as Κμ and Αβγ are."""
    word = nfd(lemma.lower())
    if is_accented(word):
        return True
    has_breathing = word[0] not in VOWELS or not set(word).isdisjoint(BREATHINGS)
    return has_breathing and syllables(word) > lemma[0].isupper()


def _real(seen: Mapping[str, list[Sighting]], listed: Iterable[str]) -> dict[str, int]:
    def count(lemma: str) -> int:
        return sum(each.gold + each.machine for each in seen.get(lemma, ()))

    counts = {lemma: count(lemma) for lemma in listed if _is_spoken(lemma)}
    commonest: dict[tuple[str, bool], int] = {}
    for lemma in sorted(seen, key=count):
        commonest[bare(lemma), lemma[0].isupper()] = count(lemma)
    # A rare twin of a common lemma is that lemma with a wrong accent.
    others = (
        lemma
        for lemma in seen
        if lemma not in counts
        and not lemma.endswith("’")
        and _is_spoken(lemma)
        and count(lemma) * 10 > commonest[bare(lemma), lemma[0].isupper()]
    )
    return counts | {m: count(m) for m in others if is_irregular(m) or _is_established(m, seen[m])}


def _is_verb(lemma: str, headings: Sequence[Heading], seen: Sequence[Sighting]) -> bool:
    as_verb = sum(each.weight for each in seen if each.tag[0] == "v")
    if any(heading.pos == "v" for heading in headings):
        return as_verb > 0 or sum(each.weight for each in seen) < 20
    return as_verb * 2 > sum(each.weight for each in seen) and (
        bool(regular_parts(lemma)) or lemma.endswith(("εῖπον", "εῖδον", "οιδα"))
    )


def _with_middles(own: Mapping[tuple[str, str], Forms]) -> Iterator[tuple[str, str, Forms]]:
    """The treebanks file most forms of such a verb as πορεύομαι under its active."""
    actives = {bare(lemma): forms for (lemma, _), forms in own.items()}
    for (lemma, base), forms in own.items():
        twin = actives.get(re.sub("ομαι$", "ω", bare(lemma)), Counter[verbs.Seen]())
        middles = {s: n for s, n in twin.items() if s.tag[5] != "a" and lemma.endswith("ομαι")}
        yield lemma, base, forms + Counter(middles)


def learn(sightings: Iterable[Sighting], dictionary: Iterable[Heading]) -> Vocabulary:
    seen, headings, listed = by_lemma(sightings), by_lemma(dictionary), verbs.listed_verbs()
    counts = _real(seen, [*headings, *listed])
    verb_lemmas = {
        m: n for m, n in counts.items() if m in listed or _is_verb(m, headings[m], seen[m])
    }
    nominals = {
        lemma: learn_nominal(lemma, headings[lemma], seen[lemma])
        for lemma in track(counts, "Declining", len(counts))
        if lemma not in verb_lemmas or any(heading.pos == "n" for heading in headings[lemma])
    }
    divisions = {m: verbs.divide(m, seen[m], listed, verb_lemmas) for m in sorted(verb_lemmas)}
    forms: defaultdict[str, dict[verbs.Seen, int]] = defaultdict(dict)
    own_forms: defaultdict[tuple[str, str], Forms] = defaultdict(Counter)
    for lemma, ways in divisions.items():
        for prefixes, base in ways:
            shared, own = forms[base], own_forms[lemma, base]
            for each in seen[lemma]:
                is_whole = each.tag[0] == "v" and not each.form.endswith("’")
                if is_whole and (rest := verbs.without_prefixes(each, prefixes, base)):
                    own[rest] += each.weight
                    if len(ways) == 1:
                        shared[rest] = max(shared.get(rest, 0), 2 if each.gold else 1)
    parts, written_down = {}, set()
    for base, shared in track(forms.items(), "Conjugating", len(forms)):
        marked = lengthened(base, [place for h in headings[base][:1] for place in h.long])
        start = verbs.starting_parts(base, marked, listed)
        parts[base] = verbs.learn_parts(base, start, shared)
        written_down |= {base} if any(part.known for part in start) else set()
    cited = {
        (lemma, base): citations.listed_parts(parts[base])
        if lemma in listed
        else tuple(citations.attested_parts(parts[base], own, base in written_down))
        for lemma, base, own in _with_middles(own_forms)
    }
    return Vocabulary(counts, nominals, divisions, parts, cited)
