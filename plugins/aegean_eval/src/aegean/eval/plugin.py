from aegean.hooks import Offer, hookimpl


@hookimpl
def aegean_capabilities() -> list[Offer]:
    return [Offer("*.evaluate", "aegean.eval.evaluation:evaluate", "Score a pipeline")]
