from aegean.hooks import Offer, hookimpl


@hookimpl
def aegean_commands() -> list[Offer]:
    return [
        Offer("train parser", "aegean.train.commands:parser", "Train a model on your CoNLL-U."),
        Offer(
            "train morphology",
            "aegean.train.semitic.commands:morphology",
            "Train a Hebrew or Syriac model on your analyses.",
        ),
        Offer("train rebuild", "aegean.train.commands:rebuild", "Train a shipped model again."),
    ]
