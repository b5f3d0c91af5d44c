"""What Linear B offers."""

from aegean.hooks import Offer, hookimpl
from aegean.syllabary.plugin import capabilities, commands, sample

_DATASETS = [
    Offer("linearb", "aegean.linearb.corpora:LINEARB", "Linear B texts, from DAMOS"),
]


@hookimpl
def aegean_scripts() -> list[Offer]:
    return [Offer("linearb", "aegean.linearb.script:LINEAR_B", "Linear B")]


@hookimpl
def aegean_capabilities() -> list[Offer]:
    return capabilities("linearb", "to_glyphs", "transliterate", "balance", "spellings", "readings")


@hookimpl
def aegean_datasets() -> list[Offer]:
    return _DATASETS


@hookimpl
def aegean_corpora() -> list[Offer]:
    fetched = [offer._replace(target="aegean.linearb.corpora:load") for offer in _DATASETS]
    return [*fetched, sample("linearb")]


@hookimpl
def aegean_commands() -> list[Offer]:
    return commands("linearb")
