"""Learns how each noun and adjective declines: the model that explains most of its forms."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from aegean.greek.morphology.nominals import (
    INDECLINABLE,
    IRREGULAR,
    Nominal,
    consonant_stem,
    is_irregular,
    possible_adjectives,
    possible_nouns,
)
from aegean.greek.morphology.spelling import nfd, with_lengths
from aegean.letters import bare
from aegean.train.greek.lexicon.corpus import Sighting
from aegean.train.greek.lexicon.dictionary import Heading
from aegean.train.greek.lexicon.matching import endings_for, explains, keyed, lengthened

_CIRCUMFLEXED = re.compile("(?<![αεοη])[ᾶῖῦ](?=.*[αεηιουω])")
_HEADING_WEIGHT = 4
_OFTEN = 20
# For these adjectives, the gender and case that must be found before all three can be printed.
_GENDER_IN_DOUBT = dict.fromkeys(("σοφός", "ἄξιος", "ἄδικος"), "f") | dict.fromkeys(
    ("εὔελπις", "ἀπάτωρ", "δίπους", "ἄδακρυς"), "n[na]"
)
# Given its gender, a noun with one of these endings can decline in only one way.
_PLAIN_NOUN = re.compile("(οσ|ον|η|μα|ια|[σξψ]ισ|ευσ)$")


def _nominative(lemma: str, headings: Sequence[Heading], seen: Sequence[Sighting]) -> str:
    """The lemma with the lengths that LSJ marks or a circumflex shows."""
    long = [place for heading in headings[:1] for place in heading.long]
    for form in sorted({each.form for each in seen if each.gold or each.machine > 1}):
        found = _CIRCUMFLEXED.search(form)
        if found and bare(form[: found.end()]) == bare(lemma[: found.end()]):
            long += [found.start()] if found.end() < len(lemma) else []
    return with_lengths(lengthened(lemma, long))


def _weight(seen: Iterable[Sighting]) -> int:
    return sum(each.weight for each in seen)


def _shares(seen: Sequence[Sighting], place: int, letters: str) -> str:
    """Those of `letters` that a good part of the tags have at this place, the commonest first."""
    counts = Counter[str]()
    for each in seen:
        counts[each.tag[place]] += each.weight
    most = max(counts[letter] for letter in letters)
    return "".join(key for key, n in counts.most_common() if key in letters and n * 4 >= most)


def _genitive_stems(lemma: str, heading: Heading | None, seen: Sequence[Sighting]) -> Iterator[str]:
    key = bare(lemma)
    ending = heading.endings[0] if heading and heading.endings else ""
    # LSJ gives the genitive of γένος as γένεος.
    if ending.endswith("οσ") and not (ending.endswith("εοσ") and key.endswith("οσ")):
        stem = ending[:-2]
        if stem[:2] == key[:2] and len(stem) >= len(key) - 1:
            yield stem
        elif stem[:1] and (place := key.rfind(stem[0], -4)) > 0:
            yield key[:place] + stem
        elif last := re.search("(ου|ει|[αεηιουω])[^αεηιουω]*$", key):
            yield key[: last.start()] + stem
    oblique = (
        re.fullmatch("(.*[^αεηιουω])(οσ|ι|εσ)", bare(each.form))
        for each in seen
        if each.form != lemma
    )
    counts = Counter(found[1] for found in oblique if found and found[1][:1] == key[:1])
    if not re.search("(οσ|ον|η|α)$", key):
        yield from (stem for stem, _ in counts.most_common(2))


def _nouns(
    word: str, lemma: str, heading: Heading | None, seen: Sequence[Sighting]
) -> list[Nominal]:
    genders = heading.genders if heading else _shares(seen, 6, "mfn") if seen else ""
    if lemma[0].isupper() and _weight(seen) >= _OFTEN:  # LSJ may head a name with its rarer bearer.
        usual = _shares(seen, 6, "mfn")
        genders = genders if set(usual) & set(genders) else usual
    if "n" in genders:
        genders = "n" if genders[0] == "n" else genders.replace("n", "")
    candidates = list(possible_nouns(word, genders))
    if not candidates and not re.search("(αι|οι|α|εσ)$", bare(lemma)):
        candidates = [
            noun._replace(genders=genders or noun.genders) for noun in possible_nouns(word)
        ]
    genders = genders or (candidates[0].genders if candidates else "m")
    model = "σῶμα" if genders == "n" else "φύλαξ"
    stems = [s for s in _genitive_stems(lemma, heading, seen) if re.search("[αεηιουω].", s)]
    candidates += [Nominal("n", model, genders, word, consonant_stem(word, stem)) for stem in stems]
    for ending, plural in (("αι", "Ἀθῆναι"), ("οι", "Δελφοί"), ("α", "Μέγαρα")):
        if bare(lemma).endswith(ending) and (ending != "α" or genders == "n"):
            candidates.append(Nominal("n", plural, genders, word))
    if any(each.form == lemma and each.tag[7] in "gd" for each in seen):
        candidates.append(Nominal("n", INDECLINABLE, genders, word))
    return candidates


def _fits_heading(entry: Nominal, heading: Heading | None) -> bool:
    if not heading or not heading.endings:
        return False
    if entry.genders:
        wanted = {f"n-s---{entry.genders[0]}g-": heading.endings[0]}
    else:
        feminine = heading.endings[0] if len(heading.endings) > 1 else bare(heading.lemma)
        wanted = {"a-s---fn-": feminine, "a-s---nn-": heading.endings[-1]}
    stems = keyed(stem for stem in entry.stems() if stem.paradigm[0] != "-")
    return all(
        any(
            (start + end).endswith(ending)
            for start, stem in stems
            for end in endings_for(stem.paradigm, tag, True)
        )
        for tag, ending in wanted.items()
    )


def _best(
    candidates: list[Nominal], heading: Heading | None, seen: Sequence[Sighting]
) -> list[Nominal]:
    """The best model; and another, as not Attic, if several forms need it."""
    candidates = list(dict.fromkeys(candidates))
    if len(candidates) < 2 or not (seen or (heading and heading.endings)):
        return candidates[:1]
    forms = Counter[tuple[str, str]]()
    for each in seen:
        forms[bare(each.form), each.tag] += each.weight
    scores, explained = {}, {}
    for entry in candidates:
        stems = keyed(entry.stems()) if forms else []
        explained[entry] = {form for form in forms if explains(stems, *form)}
        attic = [form for form in explained[entry] if explains(stems, *form, True)]
        scores[entry] = sum(forms[form].bit_length() for form in [*explained[entry], *attic])
        scores[entry] += (_HEADING_WEIGHT + scores[entry] // 4) * _fits_heading(entry, heading)
    best = max(candidates, key=scores.__getitem__)
    more = {e: sum(min(forms[f], 2) for f in explained[e] - explained[best]) for e in candidates}
    other = max(
        (e for e in candidates if e.model != INDECLINABLE), key=more.__getitem__, default=best
    )
    return [best, other._replace(attic=False)] if more[other] >= 3 else [best]


def _shows_genders(entry: Nominal, heading: Heading | None, fitting: Sequence[Sighting]) -> bool:
    if entry.genders:
        return bool(heading and heading.genders) or _weight(fitting) >= 3
    in_doubt = _GENDER_IN_DOUBT.get(entry.model)
    return not in_doubt or _weight(e for e in fitting if re.match(in_doubt, e.tag[6:])) >= 2


def _checked(
    entries: list[Nominal], lemma: str, heading: Heading | None, seen: Sequence[Sighting]
) -> list[Nominal]:
    """The entries, marked if they are unsure; none for a common word that is never declined."""
    if not entries:
        return []
    entry, key = entries[0], bare(lemma)
    stems = keyed(entry.stems()) if seen else []
    cells = "[^-].$" if entry.model == "βελτίων" else "[^-]-$"
    own = [e for e in seen if re.search(cells, e.tag) and not e.form.endswith("’")]
    if "σσ" in key:
        own = [each._replace(form=each.form.replace("ττ", "σσ")) for each in own]
    fitting = [each for each in own if explains(stems, bare(each.form), each.tag)]
    changed = _weight(each for each in fitting if bare(each.form) != key)
    is_most = changed * 2 > _weight(each for each in own if bare(each.form) != key)
    is_declined = (changed >= 2 and is_most) or len({bare(e.form) for e in fitting} - {key}) >= 3
    is_nominal = _weight(each for each in fitting if each.tag[0] in "na") * 2 > _weight(seen)
    is_compared = entry.pos == "a" and any(e.tag[8] != "-" or e.form[-2:] == "ως" for e in seen)
    is_borne_out = (is_declined and changed >= 5) or (changed and _fits_heading(entry, heading))
    if (
        lemma.islower()
        and _weight(seen) >= _OFTEN
        and not (is_nominal or is_compared or is_borne_out)
    ):
        return []
    is_plain = (
        bool(heading and heading.genders and not heading.endings and _PLAIN_NOUN.search(key))
        and entry.model != "Μέγαρα"
    ) or (entry.model == "σοφός" and key.endswith("ικοσ"))
    is_known = (
        is_plain
        or (is_declined and _shows_genders(entry, heading, fitting))
        or _fits_heading(entry, heading)
    )
    return [each._replace(known=is_known) for each in entries]


def _adjectives(word: str, lemma: str, pos: str, heading: Heading | None) -> list[Nominal]:
    unlikely = {"σοφός"} if re.search("[ειρ]οσ$", bare(lemma)) else set()  # Ionic, if it is found
    if lemma[0].isupper() and (not heading or lemma.endswith("αῖος")):
        unlikely.add("ἄδικος")  # The adjective of a place has three genders.
    return [e._replace(pos=pos) for e in possible_adjectives(word) if e.model not in unlikely]


def learn_nominal(
    lemma: str, headings: Sequence[Heading], seen: Sequence[Sighting]
) -> list[Nominal]:
    if is_irregular(lemma):
        return [Nominal("n", IRREGULAR, "", nfd(lemma))]
    declined = [each for each in seen if each.tag[0] in "napm" and each.tag[7] != "-"]
    listed = {heading.pos: heading for heading in reversed(headings) if heading.pos in ("n", "a")}
    if "n" in listed and len(listed["n"].genders) == 3:  # οἱ, αἱ, τά heads a numeral.
        del listed["n"]
    if _weight(declined) * 10 < _weight(seen) and not listed:
        return []
    word = _nominative(lemma, headings, declined)
    found = _shares(declined, 0, "napm") if declined else ""
    if listed and lemma[0].islower():  # The treebanks tag an adjective used alone as a noun.
        found = "".join(p for p in found if p in listed or p in "pm" or p == found[0] == "a")
    classes = list(dict.fromkeys(found + "".join(reversed(listed))))
    if not classes and not seen and all(heading.pos == "" for heading in headings):
        classes = ["a" if re.search("(ικοσ|ιοσ|τοσ|[^τ]ησ)$", bare(lemma)) else "n"]
    entries: list[Nominal] = []
    for pos in classes:
        own = [e for e in declined if (e.tag[0] == "n") == (pos == "n")]
        heading = listed.get(pos)
        if pos == "n":
            best = _best(_nouns(word, lemma, heading, own), heading, own)
        elif not any(not entry.genders for entry in entries):
            adjectives = _adjectives(word, lemma, pos, heading)
            best = _best(adjectives or _nouns(word, lemma, None, own), heading, own)
        else:
            continue
        entries += _checked(best, lemma, heading, seen)
    return entries
