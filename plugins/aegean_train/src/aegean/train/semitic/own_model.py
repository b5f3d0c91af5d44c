"""A model of morphology from a user's analysed verses."""

import json
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import attrs

from aegean.errors import InputError
from aegean.semitic.alphabets import get_alphabet
from aegean.semitic.analyzer import load
from aegean.semitic.evaluation import Score, score
from aegean.semitic.verses import Verse, read_pair
from aegean.train.fine_tuning import BaseModel
from aegean.train.own_data import (
    FIRST,
    SECOND,
    Options,
    build_own,
    held_out,
    own_credits,
    own_settings,
)
from aegean.train.semitic.gaps import Source
from aegean.train.semitic.morphology import morphology_recipe

DEV_SHARE, TEST_SHARE = 0.05, 0.1
# --batch-size counts words, and the trainer counts their gaps.
GAPS_A_WORD = 5
MOST_FEATURES = 30_000


class Pair(NamedTuple):
    text: str
    analyses: str
    language: str

    def verses(self) -> list[Verse]:
        verses = read_pair(self.text, self.analyses, get_alphabet(self.language))
        return [verse for verse in verses if verse.words]


def _base(name: str, language: str) -> BaseModel:
    if name == "shipped":
        return BaseModel(load(language).folder)
    base = BaseModel(Path(name))
    if base.manifest.reads:
        raise InputError(f"{name} is no model of Hebrew or Syriac morphology")
    return base


def train_morphology(
    first: Pair, second: Pair | None, test: Pair | None, base_name: str | None, options: Options
) -> Score:
    """Writes the bundle, and gives its score on `test` or on a tenth of the last dataset."""
    pairs = {FIRST: first, SECOND: second} if second else {FIRST: first}
    last, language = list(pairs)[-1], (second or first).language
    data = {name: pair.verses() for name, pair in pairs.items()}
    if test:
        tests = test.verses()
    else:
        data[last], tests = held_out(data[last], TEST_SHARE, options.seed)
    data[last], dev = held_out(data[last], DEV_SHARE, options.seed)
    if second and first.language == language:
        # The first dataset may hold the same verses, as s7 holds those of s2.
        unseen = {verse.consonants for verse in dev + tests}
        data[FIRST] = [verse for verse in data[FIRST] if verse.consonants not in unseen]
    sources = [Source(name, get_alphabet(pairs[name].language), data[name]) for name in pairs]
    base = _base(base_name, language) if base_name else None
    in_gaps = attrs.evolve(options, batch_size=options.batch_size * GAPS_A_WORD)
    settings = own_settings(Counter({each.name: each.gaps for each in sources}), in_gaps, base)
    settings = attrs.evolve(settings, features=MOST_FEATURES)
    recipe = morphology_recipe(sources, dev, settings, **own_credits(options, base))
    build_own(attrs.evolve(recipe, base=base), options.output)
    result = score(load(language, options.output), tests)
    report = json.dumps(result._asdict(), indent=1)
    (options.output / "report.json").write_text(f"{report}\n", "utf-8")
    return result
