from aegean.hooks import Offer, hookimpl


@hookimpl
def aegean_scripts() -> list[Offer]:
    return [Offer("generic", "aegean.onnx.generic:GENERIC", "Any language, with your own model")]


@hookimpl
def aegean_capabilities() -> list[Offer]:
    return [
        Offer("*.load_model", "aegean.onnx.backend:load_model", "Load a model bundle"),
        Offer("*.doubtful_first", "aegean.onnx.confidence:doubtful_first", "Sort by confidence"),
        Offer("generic.fold", "aegean.onnx.generic:fold", "A word's one spelling"),
    ]


@hookimpl
def aegean_commands() -> list[Offer]:
    return [Offer("generic annotate", "aegean.onnx.generic:annotate", "Annotate with --model.")]
