"""`aegean SCRIPT annotate`, the same for every language that has a backend."""

import click

from aegean.cli.options import documents, input_options, on_terminal, output_option
from aegean.pipeline import Pipeline
from aegean.progress import track
from aegean.script import get_script
from aegean.sources import format_for_name, write

_OTHER_NAMES = {"deprel": "relation"}


def annotate_command(script: str) -> click.Command:
    @click.command()
    @input_options
    @click.option(
        "--to",
        help="table, conllu, json, csv or another format. "
        "Default: by the name of -o, else a table on a terminal and CoNLL-U into a pipe.",
    )
    @output_option
    @click.option("--keep", default="", help="Input columns that stay, as lemma,upos,feats.")
    @click.option("--backend", help="Use this backend instead of the best one installed.")
    @click.option("--model", metavar="PATH", help="Use the model bundle in this folder.")
    def annotate(
        inputs: tuple[str, ...],
        text: str | None,
        source_format: str | None,
        to: str | None,
        output: str | None,
        keep: str,
        backend: str | None,
        model: str | None,
    ) -> None:
        """Give each token its lemma, part of speech, features and place in the tree."""
        source = documents(inputs, text, source_format, script)
        backends = (
            (get_script(script).load_model(model),)
            if model
            else Pipeline.default(script, backend).backends
        )
        kept = frozenset(
            _OTHER_NAMES.get(name, name) for name in keep.lower().replace(",", " ").split()
        )
        annotated = Pipeline(get_script(script), backends, kept).pipe(source)
        if not on_terminal(output):
            annotated = track(annotated, "Annotating tokens", size=lambda part: len(part.tokens))
        default = "table" if on_terminal(output) else "conllu"
        write(annotated, output, to or format_for_name(output) or default)

    return annotate
