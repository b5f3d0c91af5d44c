from aegean.hooks import Offer, hookimpl


@hookimpl
def aegean_capabilities() -> list[Offer]:
    return [
        Offer("*.evaluate", "aegean.eval.evaluation:evaluate", "Score a pipeline"),
        Offer("*.score", "aegean.eval.scoring:score", "Compare two annotations"),
    ]
