"""What a plugin in the entry-point group `aegean.ai` can add."""

from collections.abc import Iterable
from functools import cache

from aegean.hooks import Offer, hookspec
from aegean.registry import Registry


class Hooks:
    @hookspec
    def aegean_providers(self) -> Iterable[Offer] | None:
        """`Provider` objects, under the names that `--provider` takes."""


@cache
def installed_providers() -> Registry:
    return Registry.discover("aegean.ai", Hooks)
