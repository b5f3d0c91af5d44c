"""What a plugin can add. Ours use these hooks and nothing else.

A plugin is a module named in the entry-point group `aegean`. It should import only this module,
and answer each hook with offers, whose targets are imported when they are first needed.
"""

import pkgutil
from collections.abc import Iterable
from typing import Any, NamedTuple

import pluggy

hookspec = pluggy.HookspecMarker("aegean")
hookimpl = pluggy.HookimplMarker("aegean")


class Offer(NamedTuple):
    """A named thing that a plugin provides."""

    name: str
    target: Any
    """The thing itself, or the path to import it from: `package.module:attribute`."""
    summary: str = ""
    pattern: str = ""
    """A regular expression for the corpus ids or file names that this offer answers to."""
    rank: int = 0
    """Where several offers fit, the highest rank wins."""

    def load(self) -> Any:
        return pkgutil.resolve_name(self.target) if isinstance(self.target, str) else self.target


class Hooks:
    @hookspec
    def aegean_scripts(self) -> Iterable[Offer] | None:
        """`Script` objects, named by their id."""

    @hookspec
    def aegean_capabilities(self) -> Iterable[Offer] | None:
        """Any object, named `script.attribute`, or `*.attribute` for every script."""

    @hookspec
    def aegean_backends(self) -> Iterable[Offer] | None:
        """Functions that return a `Backend`, named `script.backend`. The best is the default."""

    @hookspec
    def aegean_datasets(self) -> Iterable[Offer] | None:
        """`Dataset` objects for the data store, under their own names."""

    @hookspec
    def aegean_corpora(self) -> Iterable[Offer] | None:
        """Functions from the id that was asked for to a `Corpus`."""

    @hookspec
    def aegean_formats(self) -> Iterable[Offer] | None:
        """`Format` objects, with a pattern for their file names."""

    @hookspec
    def aegean_commands(self) -> Iterable[Offer] | None:
        """Click commands, named by the words after `aegean`, as in `greek scan`."""
