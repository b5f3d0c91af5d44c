"""`aegean greek syllabify`, `accent`, `ipa` and `romanize`."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import chain
from typing import Any

import click

from aegean.cli.options import emit, table_options
from aegean.greek import sounds
from aegean.greek.sounds.transcription import PERIODS
from aegean.greek.text.commands import (
    conversion_options,
    greek_options,
    read_pieces,
    write_converted,
)
from aegean.greek.text.tokenizer import tokenize_words
from aegean.tables import Table


def _emit_words(
    columns: Sequence[str], row: Callable[[str], Sequence[object]], options: dict[str, Any]
) -> None:
    pieces = read_pieces(options)
    first = next(pieces, "")  # A missing file is reported before the heading is written.
    words = chain.from_iterable(map(tokenize_words, chain([first], pieces)))
    emit(Table(columns, map(lru_cache(1 << 16)(row), words)), options["to"], options["output"])


@click.command()
@greek_options
@table_options
def syllabify(**options: Any) -> None:
    """Divide each word into syllables, and give their quantities."""

    def row(word: str) -> Sequence[object]:
        syllables, quantities = zip(*sounds.scan(word), strict=True)
        return word, "-".join(syllables), " ".join(quantities)

    _emit_words(("word", "syllables", "quantities"), row, options)


@click.command()
@greek_options
@table_options
def accent(**options: Any) -> None:
    """Give the kind, place and name of each word's accent."""
    columns = ("word", "accent", "position_from_end", "classification")
    _emit_words(columns, lambda word: (word, *sounds.accentuation(word)[1:]), options)


@click.command()
@conversion_options
@click.option("--period", type=click.Choice(PERIODS), default=PERIODS[0], show_default=True)
def ipa(period: str, **options: Any) -> None:
    """Transcribe into the IPA, in a reconstructed pronunciation."""
    write_converted(partial(sounds.to_ipa, period=period), read_pieces(options), options)


@click.command()
@conversion_options
def romanize(**options: Any) -> None:
    """Write Greek in Latin letters."""
    write_converted(sounds.romanize, read_pieces(options), options)
