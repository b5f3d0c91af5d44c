"""What Linear B offers."""

from aegean.hooks import Offer, hookimpl

_CORPUS = "Linear B texts, from DAMOS"


@hookimpl
def aegean_scripts() -> list[Offer]:
    return [Offer("linearb", "aegean.linearb.script:LINEAR_B", "Linear B")]


@hookimpl
def aegean_datasets() -> list[Offer]:
    return [Offer("linearb", "aegean.linearb.corpora:LINEARB", _CORPUS)]


@hookimpl
def aegean_corpora() -> list[Offer]:
    return [Offer("linearb", "aegean.linearb.corpora:load", _CORPUS)]
