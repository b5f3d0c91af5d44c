"""Scores the scansion against Hypotactic, and its refusal of prose."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from aegean.greek.metre import ScansionError, scan_line
from aegean.greek.metre.spelling import codes_of
from aegean.greek.text import tokenize_words
from aegean.tables import Table
from aegean.train.greek.treebanks import find
from aegean.train.greek.verse.hypotactic import Verse

SCORED = ("hexameter", "pentameter", "trimeter", "anapaests", "paroemiac")
PROSE = "UniversalDependencies/UD_Ancient_Greek-PROIEL/*/*-{}.conllu"


def verdicts(verse: Verse) -> list[str]:
    """A line is right if its syllables fill the same places. A weight at an anceps is extra."""
    try:
        found = scan_line(verse.text, verse.meter)
    except ScansionError:
        return ["refused"]
    if len(found.weights) != len(verse.weights):
        return []
    expected = ["heavy" if weight == "-" else "light" for weight in verse.weights]
    pairs = zip(found.quantities, expected, strict=True)
    is_right = all(quantity in (weight, "anceps") for quantity, weight in pairs)
    return ["right"] * is_right + ["every weight"] * (list(found.weights[:-1]) == expected[:-1])


def verse_scores(verses: Iterable[Verse]) -> Table:
    tallies: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for verse in verses:
        if verse.meter in SCORED and tokenize_words(verse.text):
            tallies[verse.meter, verse.work].update(["lines", *verdicts(verse)])
    names = ("right", "every weight", "refused")
    rows = [
        (*key, tally["lines"], *(f"{tally[name] / tally['lines']:.2%}" for name in names))
        for key, tally in sorted(tallies.items())
    ]
    return Table(("metre", "work", "lines", *names), rows)


def prose_snippets(mirror: Path, split: str) -> Iterator[str]:
    """Runs of whole words with 13 to 17 syllables, from Herodotus and the New Testament."""
    rows = find(mirror, PROSE.format(split))[0].read_text("utf-8").splitlines()
    text = " ".join(row.partition("=")[2] for row in rows if row.startswith("# text"))
    choose = random.Random(0).randint
    words: list[str] = []
    wanted = choose(13, 17)
    for word in tokenize_words(text):
        words.append(word)
        if (syllables := len(codes_of(words))) >= wanted:
            if syllables <= 17:
                yield " ".join(words)
            words, wanted = [], choose(13, 17)


def is_refused(text: str) -> bool:
    return verdicts(Verse("", "hexameter", text, "")) == ["refused"]
