"""`aegean plugins`."""

from collections.abc import Iterator

import click

from aegean.cli.options import emit, table_options
from aegean.registry import Registry, installed
from aegean.tables import Table


def _rows(registry: Registry) -> Iterator[tuple[str, str, str]]:
    for plugin in registry.plugins:
        by_kind: dict[str, list[str]] = {}
        for kind, name in registry.offered_by(plugin):
            by_kind.setdefault(kind, []).append(name)
        yield from ((plugin, kind, ", ".join(names)) for kind, names in sorted(by_kind.items()))
    yield from ((plugin, "PROBLEM", problem) for plugin, problem in registry.problems)


@click.command()
@table_options
def plugins(to: str | None, output: str | None) -> None:
    """List the installed plugins, what each offers, and any that failed to load."""
    emit(Table(["plugin", "kind", "offers"], _rows(installed())), to, output)
