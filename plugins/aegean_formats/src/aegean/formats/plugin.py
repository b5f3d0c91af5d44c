"""The formats, views and commands that this package offers."""

from aegean.hooks import Offer, hookimpl


@hookimpl
def aegean_formats() -> list[Offer]:
    return [
        Offer("text", "aegean.formats.text:TEXT", "Plain text", r".*\.(txt|text|atf)"),
        Offer("conllu", "aegean.formats.conllu:CONLLU", "CoNLL-U", r".*\.conllu?"),
        Offer("table", "aegean.formats.table:TABLE", "Aligned tokens, for a terminal"),
        Offer("json", "aegean.formats.json:JSON", "Our lossless JSON", r".*\.json"),
        Offer("csv", "aegean.formats.csv:CSV", "A row for each token or text", r".*\.csv"),
        Offer("tsv", "aegean.formats.csv:TSV", "The same, with tabs", r".*\.tsv"),
        Offer("treebank", "aegean.formats.treebank:TREEBANK", "Treebank XML", r".*\.xml"),
        Offer("tei", "aegean.formats.tei:TEI", "TEI P4 and P5", r".*\.(xml|tei)"),
        Offer("epidoc", "aegean.formats.tei:EPIDOC", "EpiDoc", r".*\.epidoc(\.xml)?", rank=1),
    ]


@hookimpl
def aegean_capabilities() -> list[Offer]:
    return [
        Offer("*.passage", "aegean.formats.passages:passage", "The part at a reference"),
        Offer("*.to_dataframe", "aegean.formats.views:to_dataframe", "A row for each token"),
        Offer("*.document_html", "aegean.formats.views:document_html", "For Jupyter"),
        Offer("*.corpus_html", "aegean.formats.views:corpus_html", "For Jupyter"),
    ]


@hookimpl
def aegean_commands() -> list[Offer]:
    return [
        Offer("show", "aegean.formats.commands:show", "Print a text or a passage, line by line."),
        Offer("convert", "aegean.formats.commands:convert", "Write texts in another format."),
        Offer("cite", "aegean.formats.commands:cite", "Cite exactly what you used."),
    ]
