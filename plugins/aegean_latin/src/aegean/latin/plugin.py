from aegean.hooks import Offer, hookimpl


@hookimpl
def aegean_scripts() -> list[Offer]:
    return [Offer("latin", "aegean.latin.script:LATIN", "Latin")]


@hookimpl
def aegean_capabilities() -> list[Offer]:
    return [
        Offer("latin.nlp", "aegean.latin", "Every function of aegean.latin"),
        Offer("latin.fold", "aegean.latin.spelling:fold", "A word's one spelling"),
    ]


@hookimpl
def aegean_backends() -> list[Offer]:
    summary = "Lemmas, tags and trees (CC BY-NC-SA 4.0: for non-commercial use only)"
    return [Offer("latin.neural", "aegean.latin.model:backend", summary, rank=100)]


@hookimpl
def aegean_datasets() -> list[Offer]:
    module = "aegean.latin.evaluation"
    return [
        Offer("evalatin-2024", f"{module}:EVALATIN_2024", "Seneca and Tacitus, for evaluation"),
        Offer("evalatin-2022", f"{module}:EVALATIN_2022", "Livy and others, for evaluation"),
        Offer("ud-circse", f"{module}:UD_CIRCSE", "UD Latin CIRCSE, which has the Latin dev set"),
    ]


@hookimpl
def aegean_commands() -> list[Offer]:
    return [
        Offer("latin annotate", "aegean.latin.commands:annotate", "Lemmatize, tag and parse."),
        Offer("latin eval", "aegean.latin.commands:evaluate", "Score on EvaLatin's test sets."),
    ]
