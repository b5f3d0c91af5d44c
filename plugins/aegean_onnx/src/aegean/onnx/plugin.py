from aegean.hooks import Offer, hookimpl


@hookimpl
def aegean_capabilities() -> list[Offer]:
    return [Offer("*.load_model", "aegean.onnx.backend:load_model", "Load a model bundle")]
