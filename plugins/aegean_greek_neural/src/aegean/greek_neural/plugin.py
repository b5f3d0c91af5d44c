from aegean.hooks import Offer, hookimpl


@hookimpl
def aegean_backends() -> list[Offer]:
    summary = "Lemmas, tags and trees from the neural model"
    return [Offer("greek.neural", "aegean.greek_neural.model:backend", summary, rank=100)]


@hookimpl
def aegean_capabilities() -> list[Offer]:
    summary = "The headword of a form that a model never saw"
    return [Offer("greek.derive_lemma", "aegean.greek_neural.unseen:derive_lemma", summary)]
