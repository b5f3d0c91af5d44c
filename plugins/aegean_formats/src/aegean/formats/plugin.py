"""The formats, views and commands that this package offers."""

from aegean.hooks import Offer, hookimpl


@hookimpl
def aegean_formats() -> list[Offer]:
    return [
        Offer("text", "aegean.formats.text:TEXT", "Plain text", r".*\.(txt|text)"),
        Offer("conllu", "aegean.formats.conllu:CONLLU", "CoNLL-U", r".*\.conllu?"),
        Offer("table", "aegean.formats.table:TABLE", "Aligned tokens, for a terminal"),
        Offer("json", "aegean.formats.json:JSON", "Our lossless JSON", r".*\.json"),
        Offer("csv", "aegean.formats.csv:CSV", "A row for each token or text", r".*\.csv"),
        Offer("tsv", "aegean.formats.csv:TSV", "The same, with tabs", r".*\.tsv"),
        Offer("treebank", "aegean.formats.treebank:TREEBANK", "Treebank XML", r".*\.xml"),
    ]
