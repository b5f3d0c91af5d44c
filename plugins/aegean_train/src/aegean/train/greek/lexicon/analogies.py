"""Learns from rare words what each ending says of a word's lemma and tag."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from aegean.greek.morphology.analysis import Source
from aegean.greek.morphology.guesser import accent_from_end, analogy_keys, without_augment
from aegean.greek.morphology.spelling import nfd, shared_start, unaccented
from aegean.greek.morphology.store import Row
from aegean.letters import bare
from aegean.train.greek.lexicon.forms import Reading

_RARE = 25
_FEWEST_WORDS = 5
_MOST_RULES = 4

Rule = tuple[str, str]
"""The change that makes the lemma, and the tag."""


def _rule(word: str, reading: Reading) -> Rule | None:
    is_past = reading.tag[3:5] in ("ii", "ai")
    key, lemma = bare(without_augment(unaccented(word)) if is_past else word), bare(reading.lemma)
    shared = shared_start(key, lemma)
    if shared < 2 or len(lemma) - shared > 6:
        return None
    return (
        f"{len(key) - shared},{lemma[shared:]},{accent_from_end(nfd(reading.lemma))}",
        reading.tag,
    )


def _packed(rules: Counter[Rule]) -> str:
    likely = [(rule, count) for rule, count in rules.most_common() if count * 16 >= rules.total()]
    tags: dict[tuple[str, str], list[str]] = {}
    for (change, tag), _ in likely or rules.most_common(3):
        tags.setdefault((change, tag[0] + tag[3:5]), []).append(tag)
    return " ".join(
        ",".join([change, *own]) for (change, _), own in list(tags.items())[:_MOST_RULES]
    )


def analogy_rows(
    forms: Iterable[tuple[str, list[Reading]]], counts: Mapping[str, int]
) -> Iterator[Row]:
    rules: defaultdict[str, Counter[Rule]] = defaultdict(Counter)
    for form, readings in forms:
        if form.endswith("’") or counts.get(readings[0].lemma, _RARE) >= _RARE:
            continue
        word = nfd(form)
        keys = dict.fromkeys(analogy_keys(word) + analogy_keys(word, any_accent=True)[2:])
        own = (
            r
            for r in readings
            if r.source is Source.ATTESTED and r.lemma[0].isupper() == form[0].isupper()
        )
        for rule in filter(None, (_rule(word, reading) for reading in own)):
            for key in keys:
                if int(rule[0].partition(",")[0]) <= len(key) - 2:
                    rules[key][rule] += 1
    packed = {key: _packed(own) for key, own in rules.items() if own.total() >= _FEWEST_WORDS}
    for key, value in packed.items():
        shorter = packed.get(key[1:], "")
        if value.partition(" ")[0].split(",")[:4] != shorter.partition(" ")[0].split(",")[:4]:
            yield key, value
