"""The attested forms: the treebanks' readings less their slips, and then the paradigms'."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from aegean.greek.morphology.analysis import Source
from aegean.greek.morphology.analyzer import exact
from aegean.greek.morphology.parser import Parse, Parser
from aegean.greek.morphology.spelling import is_accented, nfd
from aegean.greek.morphology.store import Row
from aegean.letters import bare
from aegean.progress import track
from aegean.train.greek.lexicon.corpus import Sighting
from aegean.train.greek.lexicon.index import Codes
from aegean.train.greek.lexicon.matching import agree

# A capital is this much likelier to mark a name than the start of a sentence.
_NAME_ODDS = 40


class Reading(NamedTuple):
    lemma: str
    tag: str
    source: Source


Weighted = dict[Reading, float]


def _is_credible(each: Sighting, seen: Sequence[Sighting], is_contradicted: bool) -> bool:
    """Whether to keep a reading that the paradigms do not give."""
    gold, total = sum(other.gold for other in seen), sum(other.weight for other in seen)
    if is_contradicted:
        return (each.gold >= 2 and each.gold * 50 >= gold) or each.weight * 4 >= total > 3
    return (each.gold > 0 and each.gold * 200 >= gold) or each.weight * 12 >= total


def _attested(seen: Sequence[Sighting], parses: Sequence[Parse], real: Container[str]) -> Weighted:
    weights: Weighted = defaultdict(float)
    for each in seen:
        own = [parse.tag for parse in parses if parse.lemma == each.lemma]
        tag = each.tag
        if cells := [cell for cell in own if agree(tag, cell)]:
            if each.lemma not in real and each.weight < 3:
                continue
            degree = cells[0][8] if cells[0][8] != "-" else tag[8]
            distinct = dict.fromkeys(cell[1:8] for cell in cells)
            for cell in distinct:
                source = Source.ATTESTED if each.lemma in real else Source.GUESS
                reading = Reading(each.lemma, tag[0] + cell + degree, source)
                weights[reading] += each.weight / len(distinct)
        elif _is_credible(each, seen, bool(own) and tag[0] in "nva"):
            is_explained = any(parse.is_headword for parse in parses)
            if each.lemma in real and (each.gold or own or not is_explained or each.weight > 2):
                weights[Reading(each.lemma, tag.replace("?", "-"), Source.ATTESTED)] += each.weight
            elif each.gold > 1 or (not is_explained and each.weight > 1):
                weights[Reading(each.lemma, tag.replace("?", "-"), Source.GUESS)] += each.weight
    return weights


def _ranked(weights: Weighted) -> list[Reading]:
    """By frequency; but a lemma's total decides the first, and guesses come last."""
    totals = Counter[str]()
    for reading, weight in weights.items():
        totals[reading.lemma] += round(weight)
    return sorted(
        weights, key=lambda r: (r.source is Source.GUESS, -totals[r.lemma], r.lemma, -weights[r])
    )


def _completed(
    attested: list[Reading], parses: Sequence[Parse], counts: dict[str, int]
) -> list[Reading]:
    """Adds the cells that no text happens to have; those of rare words only as a last resort."""
    sure = [reading for reading in attested if reading.source is not Source.GUESS]
    taken = {(reading.lemma, reading.tag[1:8]) for reading in attested}
    lemmas, more = {reading.lemma for reading in sure}, []
    for parse in parses:
        is_likely = parse.attic and (parse.lemma in lemmas or counts.get(parse.lemma, 0) > 0)
        if (
            parse.is_headword
            and (is_likely or not sure)
            and (parse.lemma, parse.tag[1:8]) not in taken
        ):
            taken.add((parse.lemma, parse.tag[1:8]))
            more.append(Reading(parse.lemma, parse.tag, Source.RULES))
    order = list(dict.fromkeys(reading.lemma for reading in more))
    more.sort(key=lambda reading: order.index(reading.lemma))
    return sure + more + attested[len(sure) :]


def _groups(sightings: Iterable[Sighting]) -> list[tuple[str, dict[str, list[Sighting]]]]:
    groups: defaultdict[str, dict[str, list[Sighting]]] = defaultdict(dict)
    for each in sightings:
        groups[bare(each.form)].setdefault(each.form, []).append(each)
    return sorted(groups.items())


def attested_forms(
    sightings: Iterable[Sighting], parser: Parser, counts: dict[str, int]
) -> Iterator[tuple[str, list[Reading]]]:
    """Each form and its readings. Of those with the same letters, the commonest comes first."""
    groups = _groups(sightings)
    for key, spellings in track(groups, "Checking forms", len(groups)):
        candidates = [] if key.endswith("’") else parser.parses(key)
        totals = {form: sum(each.weight for each in own) for form, own in spellings.items()}
        parses = {form: exact(form, candidates) for form in spellings}
        weights = {form: _attested(own, parses[form], counts) for form, own in spellings.items()}
        for form in sorted(spellings, key=totals.__getitem__, reverse=True):
            is_marked = is_accented(nfd(form)) or parses[form]
            if not is_marked and totals[form] * 20 < max(totals.values()):
                continue  # Left to be read as any word typed without accents is.
            own = dict(weights[form])
            if form[0].isupper():
                own |= {r: w / _NAME_ODDS for r, w in weights.get(form.lower(), {}).items()}
            if own:
                yield form, _completed(_ranked(own), parses[form], counts)


def form_rows(forms: Sequence[tuple[str, list[Reading]]]) -> tuple[list[Row], dict[str, str]]:
    """The rows, and what each code in them stands for."""
    codes = Codes()
    for tag, source in (
        kind for kind, _ in Counter(r[1:] for _, own in forms for r in own).most_common()
    ):
        codes[f"{tag} {source}"]
    rows = []
    for form, readings in forms:
        runs = groupby(readings, key=lambda reading: reading.lemma)
        packed = (
            f"{lemma} {','.join(codes[f'{r.tag} {r.source}'] for r in run)}" for lemma, run in runs
        )
        rows.append((form, " ".join(packed)))
    return rows, {code: kind for kind, code in codes.items()}
