"""Greek's script and its annotation. Each subpackage with more to offer has its own plugin."""

from aegean.hooks import Offer, hookimpl


@hookimpl
def aegean_scripts() -> list[Offer]:
    return [Offer("greek", "aegean.greek.alphabet:GREEK", "Ancient Greek")]


@hookimpl
def aegean_capabilities() -> list[Offer]:
    return [
        Offer("greek.nlp", "aegean.greek", "Every function of aegean.greek"),
        Offer("greek.fold", "aegean.greek.text.folding:fold", "A word's one spelling"),
    ]


@hookimpl
def aegean_commands() -> list[Offer]:
    return [Offer("greek annotate", "aegean.greek.commands:annotate", "Lemmatize, tag and parse.")]
