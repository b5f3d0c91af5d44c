"""The one set-up behind the module-level functions, which the `use_*` functions replace."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

import attrs

from aegean.greek.morphology.analyzer import Analyzer

if TYPE_CHECKING:
    from aegean.pipeline import Pipeline


@attrs.frozen(slots=False)
class Defaults:
    backend: str | None = None
    """`None` is the best one installed."""
    analyzer: Analyzer = attrs.Factory(Analyzer)
    dictionaries: tuple[str, ...] = ()
    """Those that `gloss` asks, if not the usual ones."""

    @cached_property
    def pipeline(self) -> "Pipeline":
        # Looking up single words starts faster without the registry, and loads no model.
        from aegean.pipeline import Pipeline

        return Pipeline.default("greek", self.backend)


_chosen: list[Defaults] = []


def defaults() -> Defaults:
    if not _chosen:
        _chosen.append(Defaults())
    return _chosen[0]


def default_pipeline() -> "Pipeline":
    return defaults().pipeline


def replace_defaults(**changes: Any) -> None:
    _chosen[:] = [attrs.evolve(defaults(), **changes)]


def use_backend(name: str | None) -> None:
    """Makes the named backend the default, or the best one installed for `None`."""
    chosen = attrs.evolve(defaults(), backend=name)
    _ = chosen.pipeline  # A backend that cannot be had fails now, and leaves the old one in place.
    _chosen[:] = [chosen]
