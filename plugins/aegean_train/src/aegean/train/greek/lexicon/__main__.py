"""`python -m aegean.train.greek.lexicon MIRROR` rebuilds the shipped lexicon."""

import math
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from aegean.greek.morphology.lexicon import PATH, Lexicon
from aegean.greek.morphology.parser import Parser
from aegean.greek.morphology.store import Row, write_store
from aegean.train.greek.lexicon import corpus, dictionary, headwords
from aegean.train.greek.lexicon.analogies import analogy_rows
from aegean.train.greek.lexicon.forms import attested_forms, form_rows
from aegean.train.greek.lexicon.index import index_tables

COMMON_FORMS = 60_000

Contents = tuple[dict[str, list[Row]], dict[str, Any]]


def paradigm_contents(
    sightings: Sequence[corpus.Sighting], vocabulary: headwords.Vocabulary
) -> Contents:
    """A lexicon that has no attested forms yet."""
    tables = index_tables(vocabulary) | {
        "headwords": list(vocabulary.headword_rows()),
        "verbs": list(vocabulary.verb_rows()),
        "forms": [],
    }
    tags = Counter(each.tag for each in sightings)
    notes = {
        "endings": " ".join(key for key, _ in tables["endings"]),
        "tags": {
            tag: round(math.log(count), 1) for tag, count in sorted(tags.items()) if count > 1
        },
    }
    return tables, notes


def with_forms(
    contents: Contents, sightings: Sequence[corpus.Sighting], counts: dict[str, int]
) -> Contents:
    tables, notes = contents
    with TemporaryDirectory() as folder:
        write_store(Path(folder, "draft"), tables, notes)
        parser = Parser(Lexicon(Path(folder, "draft")))
    forms = list(attested_forms(sightings, parser, counts))
    rows, readings = form_rows(forms)
    more = {"forms": rows, "analogies": list(analogy_rows(forms, counts))}
    return tables | more, notes | {"readings": readings}


def commonest_forms(sightings: Sequence[corpus.Sighting]) -> list[str]:
    totals = Counter[str]()
    for each in sightings:
        totals[each.form] += each.weight
    return [form for form, _ in totals.most_common(COMMON_FORMS)]


@click.command()
@click.argument("mirror", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--counts", type=click.Path(exists=True, path_type=Path), help="Readings counted before."
)
@click.option("-o", "--output", type=click.Path(path_type=Path), default=PATH)
def build(mirror: Path, counts: Path | None, output: Path) -> None:
    """Learns the Greek lexicon from the treebanks and LSJ's headings in MIRROR."""
    sightings = corpus.sightings(
        corpus.read_counts(counts) if counts else corpus.count_readings(mirror)
    )
    vocabulary = headwords.learn(sightings, dictionary.headings(mirror))
    contents = paradigm_contents(sightings, vocabulary)
    tables, notes = with_forms(contents, sightings, vocabulary.counts)
    write_store(output, tables, notes, common={"forms": commonest_forms(sightings)})
    click.echo(f"{output}: {len(vocabulary.counts):,} headwords, {output.stat().st_size:,} bytes")


if __name__ == "__main__":
    build()
