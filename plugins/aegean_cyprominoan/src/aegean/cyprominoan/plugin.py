"""What Cypro-Minoan offers."""

from aegean.hooks import Offer, hookimpl
from aegean.syllabary.plugin import capabilities, commands, sample

_DATASETS = [
    Offer(
        "cyprominoan",
        "aegean.cyprominoan.corpora:CYPROMINOAN",
        "A sample of Cypro-Minoan signs in their texts",
    ),
]


@hookimpl
def aegean_scripts() -> list[Offer]:
    return [Offer("cyprominoan", "aegean.cyprominoan.script:CYPRO_MINOAN", "Cypro-Minoan")]


@hookimpl
def aegean_capabilities() -> list[Offer]:
    return capabilities("cyprominoan", "to_glyphs", "sign_numbers")


@hookimpl
def aegean_datasets() -> list[Offer]:
    return _DATASETS


@hookimpl
def aegean_corpora() -> list[Offer]:
    fetched = [offer._replace(target="aegean.cyprominoan.corpora:load") for offer in _DATASETS]
    return [*fetched, sample("cyprominoan")]


@hookimpl
def aegean_commands() -> list[Offer]:
    why_not = dict.fromkeys(
        ("transliterate", "spellings", "readings"), "Not possible: the script is undeciphered."
    )
    return commands("cyprominoan", numbers="Turn glyphs into sign numbers.", **why_not)
