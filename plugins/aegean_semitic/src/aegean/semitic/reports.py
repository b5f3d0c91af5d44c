"""Analyses lines of text or of a four-column file, and writes them out."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice, tee
from typing import Any, TextIO

import attrs

from aegean.errors import InputError
from aegean.semitic.analyzer import Analyzer
from aegean.semitic.reading import read_word, split_words
from aegean.semitic.verses import Line
from aegean.semitic.words import Analysis, Word, encoded_line
from aegean.tables import Table

Analysed = Iterable[tuple[Line, list[Word]]]

_FIRST_LINES = 500


def _check_language(lines: Iterable[Line], analyzer: Analyzer) -> None:
    alphabet = analyzer.alphabet
    words = [word for line in lines for word in split_words(line.text, alphabet)]
    other = next((word for word in words if any(map(str.isalpha, word))), None)
    if other and not any(read_word(word, alphabet) for word in words):
        raise InputError(
            f"{other} is not {alphabet.id.title()}, in its script or in the ETCBC's "
            "transliteration (which is in capitals), and neither is any word near it"
        )


def analysed(lines: Iterable[Line], analyzer: Analyzer, beam_size: int) -> Analysed:
    """Each line with its words. Refuses at once a text that starts in another language."""
    lines = iter(lines)
    first = list(islice(lines, _FIRST_LINES))
    _check_language(first, analyzer)
    ahead, behind = tee(chain(first, lines))
    return zip(behind, analyzer.pipe((line.text for line in ahead), beam_size), strict=True)


def write_lines(verses: Analysed, out: TextIO, columns: int = 1) -> None:
    """The lines as they came, with `columns` of analyses, best first, in place of the text."""
    for line, words in verses:
        ranks = range(columns if words or line.ref else 1)
        out.write("\t".join([*line.ref, *(encoded_line(words, rank) for rank in ranks)]) + "\n")


def _place(line: Line) -> str:
    return "{} {}:{}".format(*line.ref) if line.ref else str(line.number)


def _morphemes(analysis: Analysis) -> str:
    return ", ".join(f"{each.kind} {each.form or '∅'}" for each in analysis.morphemes)


def _rows(verses: Analysed) -> Iterator[list[object]]:
    for line, words in verses:
        for word in words:
            if not word.analyses:
                yield [_place(line), word.text, *[None] * 5]
            for rank, each in enumerate(word.analyses):
                details = [round(each.chance, 3), " ".join(each.lexemes), _morphemes(each)]
                yield [_place(line), word.text, rank + 1, word.shown(rank), *details]


def word_table(verses: Analysed) -> Table:
    """A row for each analysis of each word."""
    columns = ["ref", "word", "rank", "encoded", "chance", "lexemes", "morphemes"]
    return Table(columns, _rows(verses))


def _record(analysis: Analysis) -> dict[str, Any]:
    return {
        "encoded": analysis.encoded,
        "chance": round(analysis.chance, 4),
        "lexemes": analysis.lexemes,
        "morphemes": [attrs.asdict(each, recurse=False) for each in analysis.morphemes],
    }


def word_records(verses: Analysed) -> Table:
    """For JSON: a row for each word, which holds its analyses."""
    rows = (
        [_place(line), word.text, word.shown(), list(map(_record, word.analyses))]
        for line, words in verses
        for word in words
    )
    return Table(["ref", "word", "encoded", "analyses"], rows)
