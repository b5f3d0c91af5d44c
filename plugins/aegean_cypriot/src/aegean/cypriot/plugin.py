"""What Cypriot offers."""

from aegean.hooks import Offer, hookimpl
from aegean.syllabary.plugin import capabilities, commands, sample

_DATASETS = [
    Offer("cypriot", "aegean.cypriot.corpora:CYPRIOT", "The Idalion tablet and three short texts"),
]


@hookimpl
def aegean_scripts() -> list[Offer]:
    return [Offer("cypriot", "aegean.cypriot.script:CYPRIOT", "Cypriot")]


@hookimpl
def aegean_capabilities() -> list[Offer]:
    return capabilities("cypriot", "to_glyphs", "transliterate", "spellings", "readings")


@hookimpl
def aegean_datasets() -> list[Offer]:
    return _DATASETS


@hookimpl
def aegean_corpora() -> list[Offer]:
    fetched = [offer._replace(target="aegean.cypriot.corpora:load") for offer in _DATASETS]
    return [*fetched, sample("cypriot")]


@hookimpl
def aegean_commands() -> list[Offer]:
    return commands("cypriot")
