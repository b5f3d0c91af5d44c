"""The one pipeline behind the module-level functions, which the `use_*` functions replace."""

from aegean.pipeline import Pipeline

_chosen: list[Pipeline] = []


def default_pipeline() -> Pipeline:
    if not _chosen:
        use_backend(None)
    return _chosen[0]


def use_backend(name: str | None) -> None:
    """Makes the named backend the default, or the best one installed for `None`."""
    _chosen[:] = [Pipeline.default("greek", name)]
