"""The Greek corpora, their datasets and the catalogue command."""

from aegean.hooks import Offer, hookimpl

_HERE = "aegean.greek.corpora"


@hookimpl
def aegean_corpora() -> list[Offer]:
    work_id = r"(urn:cts:greekLit:)?(tlg|stoa)\d+[a-z]?\.[a-z]+\d+[a-z]?(\.\w+-grc\d*)?(:.+)?"
    return [
        Offer("greek", f"{_HERE}.samples:load", "Five short passages, with no download"),
        Offer("nt", f"{_HERE}.new_testament:load", "The New Testament", r"(nt|nestle1904)(:.+)?"),
        Offer("agdt", f"{_HERE}.treebank:load", "Gold trees", r"agdt(:.+)?"),
        Offer("tlg0012.tlg001", f"{_HERE}.works:load_work", "Any work of the catalogue", work_id),
    ]


@hookimpl
def aegean_datasets() -> list[Offer]:
    return [
        Offer("agdt", f"{_HERE}.treebank:AGDT", "The Ancient Greek Dependency Treebank"),
        Offer("nestle1904", f"{_HERE}.new_testament:NESTLE", "The New Testament"),
        Offer("perseus", f"{_HERE}.works:PERSEUS", "Perseus's editions"),
        Offer("first1k", f"{_HERE}.works:FIRST1K", "First1KGreek's editions"),
    ]


@hookimpl
def aegean_commands() -> list[Offer]:
    return [Offer("greek catalog", f"{_HERE}.commands:catalog", "Find a work by author or title.")]
