"""`aegean SCRIPT signs` and its neighbours. Each command finds its script in the word before it."""

from collections.abc import Callable, Iterator
from typing import Any

import click

from aegean.cli.options import emit, plain_ending, table_options, texts, word_options
from aegean.files import open_output
from aegean.progress import track
from aegean.script import Script, get_script
from aegean.syllabary.conversion import check_signs
from aegean.syllabary.inventory import Kind
from aegean.tables import TABLE_FORMATS, Table
from aegean.tokens import TokenKind


def _script() -> Script:
    group = click.get_current_context().parent
    return get_script((group and group.info_name) or "")


@click.command()
@click.argument("names", nargs=-1)
@click.option("--kind", type=click.Choice([kind.value for kind in Kind]), help="Only this kind.")
@table_options
def signs(names: tuple[str, ...], kind: str | None, to: str | None, output: str | None) -> None:
    """List the signs, or those with these labels, glyphs or numbers."""
    inventory = _script().notation.inventory
    chosen = [inventory.sign(name) for name in names] or inventory.signs
    columns = ["label", "glyph", "number", "kind", "value", "confidence"]
    rows = ([getattr(s, column) for column in columns] for s in chosen if kind in (None, s.kind))
    emit(Table(columns, rows), to, output)


def _converter(capability: str, help: str, *options: Callable[[Any], Any]) -> click.Command:
    def convert(
        inputs: tuple[str, ...],
        text: str | None,
        source_format: str | None,
        to: str | None,
        output: str | None,
        **settings: bool,
    ) -> None:
        script = _script()
        function = getattr(script, capability)
        pairs = (
            (piece, function(piece, **settings))
            for piece in texts(inputs, text, source_format, script.id)
        )
        if to or plain_ending(output) in TABLE_FORMATS:
            emit(
                Table(["source", "converted"], [[a.strip(), b.strip()] for a, b in pairs]),
                to,
                output,
            )
            return
        with open_output(output) as out:
            out.writelines(f"{result.removesuffix(chr(10))}\n" for _, result in pairs)

    for decorate in (table_options, *options, word_options):
        convert = decorate(convert)
    return click.command(help=help)(convert)


transliterate = _converter("transliterate", "Turn glyphs into transliteration.")
numbers = _converter("sign_numbers", "Turn glyphs into sign numbers.")
glyphs = _converter(
    "to_glyphs",
    "Turn a text as editions print it into glyphs.",
    click.option("--numerals", is_flag=True, help="Convert numbers and dividers too."),
)


def _answer_options(command: Callable[..., None]) -> Callable[..., None]:
    limit = click.option(
        "--limit", default=10, type=click.IntRange(1), help="Answers for each word. Default: 10."
    )
    return word_options(limit(table_options(command)))


@click.command()
@_answer_options
def spellings(
    inputs: tuple[str, ...],
    text: str | None,
    source_format: str | None,
    limit: int,
    to: str | None,
    output: str | None,
) -> None:
    """Spell each Greek word in syllables, likeliest first."""
    spell = _script().spellings
    words = (
        word.strip('.,;:·\u0387\u037e!?()«»"“”')
        for piece in texts(inputs, text, source_format, "greek")
        for word in piece.split()
    )
    rows = [
        [word, rank, spelling]
        for word in dict.fromkeys(filter(None, words))
        for rank, spelling in enumerate(spell(word, limit), 1)
    ]
    emit(Table(["greek", "rank", "spelling"], rows), to, output)


def _legible_words(script: Script, pieces: Iterator[str]) -> Iterator[str]:
    for piece in pieces:
        tokens = script.tokenize(piece)
        check_signs(script.notation, tokens)
        for token in tokens:
            if token.kind is TokenKind.WORD and not token.get("break") and "•" not in token.form:
                yield token.form


@click.command()
@_answer_options
def readings(
    inputs: tuple[str, ...],
    text: str | None,
    source_format: str | None,
    limit: int,
    to: str | None,
    output: str | None,
) -> None:
    """Give the Greek readings of each whole word: established ones, then exploratory ones."""
    script = _script()
    read = script.readings
    words = dict.fromkeys(_legible_words(script, texts(inputs, text, source_format, script.id)))
    rows: list[list[object]] = []
    for word in track(words, "Reading words"):
        found = [[word, r.lemma, r.label or r.tier, r.gloss, r.basis] for r in read(word, limit)]
        rows += found or [[word, None, None, None, "no reading found"]]
    emit(Table(["word", "lemma", "tier", "gloss", "basis"], rows), to, output)
