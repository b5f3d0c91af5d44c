"""What Linear A offers."""

from aegean.hooks import Offer, hookimpl


@hookimpl
def aegean_scripts() -> list[Offer]:
    return [Offer("lineara", "aegean.lineara.script:LINEAR_A", "Linear A")]


@hookimpl
def aegean_datasets() -> list[Offer]:
    return [
        Offer("lineara", "aegean.lineara.corpora:LINEARA", "Linear A inscriptions, after GORILA"),
        Offer("sigla", "aegean.lineara.corpora:SIGLA", "Linear A sign by sign, from SigLA"),
    ]


@hookimpl
def aegean_corpora() -> list[Offer]:
    return [offer._replace(target="aegean.lineara.corpora:load") for offer in aegean_datasets()]
