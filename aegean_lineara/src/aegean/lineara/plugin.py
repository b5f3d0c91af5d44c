"""What Linear A offers."""

from aegean.hooks import Offer, hookimpl
from aegean.syllabary.plugin import capabilities, commands, sample

_DATASETS = [
    Offer("lineara", "aegean.lineara.corpora:LINEARA", "Linear A inscriptions, after GORILA"),
    Offer("sigla", "aegean.lineara.corpora:SIGLA", "Linear A sign by sign, from SigLA"),
]


@hookimpl
def aegean_scripts() -> list[Offer]:
    return [Offer("lineara", "aegean.lineara.script:LINEAR_A", "Linear A")]


@hookimpl
def aegean_capabilities() -> list[Offer]:
    return capabilities("lineara", "to_glyphs", "transliterate", "balance", "fraction_values")


@hookimpl
def aegean_datasets() -> list[Offer]:
    return _DATASETS


@hookimpl
def aegean_corpora() -> list[Offer]:
    fetched = [offer._replace(target="aegean.lineara.corpora:load") for offer in _DATASETS]
    return [*fetched, sample("lineara")]


@hookimpl
def aegean_commands() -> list[Offer]:
    why_not = "Not possible: the script is undeciphered."
    return commands("lineara", spellings=why_not, readings=why_not)
