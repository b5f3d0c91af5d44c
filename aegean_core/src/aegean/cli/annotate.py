"""`aegean SCRIPT annotate`, the same for every language that has a backend."""

import attrs
import click

from aegean.cli.options import documents, input_options, on_terminal, output_option
from aegean.errors import InputError
from aegean.pipeline import Pipeline
from aegean.progress import track
from aegean.script import get_script
from aegean.sources import format_for_name, write


def _pipeline(script: str, backend: str | None, model: str | None, keep: str) -> Pipeline:
    if model and backend:
        raise InputError("give --model or --backend, not both")
    nlp = (
        Pipeline(get_script(script), (get_script(script).load_model(model),))
        if model
        else Pipeline.default(script, backend)
    )
    kept = keep.lower().replace("deprel", "relation").replace(",", " ").split()
    return attrs.evolve(nlp, keep=frozenset(kept))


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
    @click.option("--scheme", help="The scheme of the trees, if the model has several.")
    @click.option("--provider", help="onnxruntime's execution provider, such as cuda.")
    @click.option("--confidence", is_flag=True, help="Add the chance that each answer is right.")
    @click.option("--doubtful-first", is_flag=True, help="Put the least certain sentences first.")
    def annotate(
        inputs: tuple[str, ...],
        text: str | None,
        source_format: str | None,
        to: str | None,
        output: str | None,
        keep: str,
        backend: str | None,
        model: str | None,
        scheme: str | None,
        provider: str | None,
        confidence: bool,
        doubtful_first: bool,
    ) -> None:
        """Give each token its lemma, part of speech, features and place in the tree."""
        source = documents(inputs, text, source_format, script)
        options = {
            "scheme": scheme,
            "provider": provider,
            "confidence": confidence or doubtful_first,
        }
        nlp = _pipeline(script, backend, model, keep)
        annotated = nlp.configured(**{k: v for k, v in options.items() if v}).pipe(source)
        if not on_terminal(output):
            annotated = track(annotated, "Annotating tokens", size=lambda part: len(part.tokens))
        if doubtful_first:
            annotated = nlp.script.doubtful_first(annotated)
        default = "table" if on_terminal(output) else "conllu"
        write(annotated, output, to or format_for_name(output) or default)

    return annotate
