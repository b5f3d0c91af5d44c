"""The readings of the treebanks, counted."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from aegean.letters import bare
from aegean.train.greek.treebanks import training_sentences

Row = tuple[str, str, str, str, str, int]
"""Source, form, lemma, UPOS, XPOS and count."""

_WORD = re.compile("[α-ω]+’?")


class Sighting(NamedTuple):
    form: str
    lemma: str
    tag: str
    gold: int
    """How often people annotated it so."""
    machine: int

    @property
    def weight(self) -> int:
        return 2 * self.gold + self.machine


def count_readings(mirror: Path) -> Iterator[Row]:
    counts = Counter(
        (example.source, word.form, word.lemma or "", word.upos or "", word.xpos or "")
        for example in training_sentences(mirror)
        for word in example.words
    )
    return ((*key, count) for key, count in counts.items())


def read_counts(path: Path) -> Iterator[Row]:
    """Rows that were counted before: tab-separated, with the count last."""
    for line in path.read_text("utf-8").splitlines():
        source, form, lemma, upos, xpos, *_, count = line.split("\t")
        yield source, form, lemma, upos, xpos, int(count)


@cache
def _tag(xpos: str, upos: str) -> str:
    """One tag for what the treebanks write in several ways."""
    pos, person, number, tense, mood, voice, gender, case, degree = tuple(xpos)
    if pos == "c" and upos == "CCONJ":
        pos = "b"
    if pos in "bcdri":
        return f"{pos}-------{degree if pos == 'd' else '-'}"
    if pos != "v":
        tense = mood = voice = "-"
    elif tense in "pirlt" and voice in "mp":
        voice = "e"
    if pos == "p" and person != "-":
        gender = "-"
    return "".join((pos, person, number, tense, mood, voice, gender, case, degree))


@cache
def is_word(text: str) -> bool:
    """Whether it is Greek letters alone, each of them one character."""
    return bool(_WORD.fullmatch(bare(text))) and len(bare(text)) == len(text)


def sightings(rows: Iterable[Row]) -> list[Sighting]:
    counts: defaultdict[tuple[str, str, str], list[int]] = defaultdict(lambda: [0, 0])
    for source, form, lemma, upos, xpos, count in rows:
        if len(xpos) == 9 and xpos[0] in "nvadlcrpmi" and is_word(form) and is_word(lemma):
            # A capital that only starts a sentence is no part of the word.
            form = form if lemma[0].isupper() else form.lower()
            counts[form, lemma, _tag(xpos, upos)][source == "glaux"] += count
    return [Sighting(*key, *both) for key, both in counts.items()]
