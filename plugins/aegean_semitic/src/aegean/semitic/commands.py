"""`aegean hebrew` and `aegean syriac`."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

import click

from aegean.cli.options import (
    emit,
    input_options,
    named_inputs,
    on_terminal,
    output_option,
    table_format,
    table_options,
    texts,
)
from aegean.files import STDIN, open_output
from aegean.progress import track
from aegean.registry import installed
from aegean.semitic import reports
from aegean.semitic.analyzer import LARGEST_BEAM, load
from aegean.semitic.verses import Line, parse_lines, read_lines
from aegean.sources import files_in
from aegean.tables import TABLE_FORMATS

_model_option = click.option("--model", metavar="PATH", help="Use the model in this folder.")


def _has_lines(name: str, source_format: str | None) -> bool:
    """Whether an input is plain text or four columns, as the ETCBC's files with no ending are."""
    path = Path(name)
    formats = [offer.name for offer in installed().matching("formats", path.name)]
    is_lines = (source_format or next(iter(formats), "text")) in ("text", "tsv")
    return is_lines and (name == STDIN or path.exists())


def _lines(names: Sequence[str], source_format: str | None, language: str) -> Iterator[Line]:
    streams: list[Iterator[Line]] = []
    for name in names:
        if Path(name).is_dir() and (paths := files_in(Path(name))):
            streams.append(_lines(list(map(str, paths)), source_format, language))
        elif not Path(name).is_dir() and _has_lines(name, source_format):
            streams.append(read_lines(name))
        else:
            pieces = "".join(texts([name], None, source_format, language))
            streams.append(parse_lines(pieces.splitlines(), name))
    return chain(*streams)


def _counting_others(verses: reports.Analysed, language: str) -> reports.Analysed:
    count, example = 0, ""
    for line, words in verses:
        others = [w.text for w in words if not w.analyses and sum(map(str.isalpha, w.text)) > 1]
        count += len(others)
        example = example or (f"{others[0]} in line {line.number}" if others else "")
        yield line, words
    if count:
        note = f"Not {language.title()}, and so left as written: {count} words, first {example}"
        click.echo(note.replace(": 1 words, first", ":"), err=True)


def _analyze_command(language: str) -> click.Command:
    @click.command()
    @input_options
    @click.option(
        "--to",
        type=click.Choice(TABLE_FORMATS),
        help="tsv keeps the lines and columns of the input; the others go word by word. "
        "Default: by the name of -o, else a table on a terminal and tsv into a pipe.",
    )
    @output_option
    @click.option(
        "--beam-size",
        type=click.IntRange(0, LARGEST_BEAM),
        default=1,
        help="Give up to this many analyses of each word, best first. In tsv each has a column.",
    )
    @_model_option
    def analyze(
        inputs: tuple[str, ...],
        text: str | None,
        source_format: str | None,
        to: str | None,
        output: str | None,
        beam_size: int,
        model: str | None,
    ) -> None:
        """Give each word's morphemes, in the ETCBC encoding.

        The input has a verse on each line, in the script or in the ETCBC's transliteration:
        alone, or after its book, chapter and verse, with tabs between.
        """
        lines = _lines(named_inputs(inputs, text), source_format, language)
        if text is not None:
            lines = parse_lines(text.splitlines(), "--text")
        verses = _counting_others(
            reports.analysed(lines, load(language, model), beam_size), language
        )
        if not on_terminal(output):
            verses = track(verses, "Analysing words", size=lambda verse: len(verse[1]))
        to = table_format(to, output)
        if to == "tsv":
            with open_output(output) as out:
                reports.write_lines(verses, out, beam_size or 1)
        else:
            emit((reports.word_records if to == "json" else reports.word_table)(verses), to, output)

    return analyze


def _predict_command(language: str) -> click.Command:
    @click.command()
    @click.argument("file")
    @_model_option
    def predict(file: str, model: str | None) -> None:
        """Analyse what a YAML prediction file of the ETCBC's parser names."""
        from aegean.semitic import prediction_file

        for note in prediction_file.predict(file, language, model):
            click.echo(f"{file}: {note}", err=True)

    return predict


def _eval_command(language: str) -> click.Command:
    @click.command()
    @click.option("--split", type=click.Choice(["dev", "test"]), default="test", show_default=True)
    @_model_option
    @table_options
    def eval(split: str, model: str | None, to: str | None, output: str | None) -> None:
        """Score a model on the ETCBC's data: the per cent of words that are exactly right."""
        from aegean.semitic.evaluation import evaluate, score_table

        emit(score_table(evaluate(language, split, model)), to, output)

    return eval


analyze_hebrew, analyze_syriac = _analyze_command("hebrew"), _analyze_command("syriac")
predict_hebrew, predict_syriac = _predict_command("hebrew"), _predict_command("syriac")
eval_hebrew, eval_syriac = _eval_command("hebrew"), _eval_command("syriac")
