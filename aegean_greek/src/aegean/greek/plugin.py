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
        Offer("greek.read_tag", "aegean.greek.tagset:read_tag", "A Perseus tag in UD's terms"),
    ]


@hookimpl
def aegean_datasets() -> list[Offer]:
    return [
        Offer("ud-perseus", "aegean.greek.evaluation:UD_PERSEUS", "UD Perseus, for evaluation"),
        Offer("ud-proiel", "aegean.greek.evaluation:UD_PROIEL", "UD PROIEL, for evaluation"),
    ]


@hookimpl
def aegean_commands() -> list[Offer]:
    return [
        Offer("greek annotate", "aegean.greek.commands:annotate", "Lemmatize, tag and parse."),
        Offer("greek eval ud", "aegean.greek.commands:eval_ud", "Score on a UD treebank."),
        Offer("greek eval nt", "aegean.greek.commands:eval_nt", "Score on the New Testament."),
    ]
