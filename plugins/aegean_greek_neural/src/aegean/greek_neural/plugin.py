from aegean.hooks import Offer, hookimpl


@hookimpl
def aegean_backends() -> list[Offer]:
    summary = "Lemmas, tags and trees from the neural model"
    return [Offer("greek.neural", "aegean.greek_neural.model:backend", summary, rank=100)]
