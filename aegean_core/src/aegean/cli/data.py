"""`aegean data`."""

import json
from collections.abc import Sequence

import click

from aegean import data as store
from aegean.cli.options import emit, table_options
from aegean.errors import DataError
from aegean.files import open_output
from aegean.tables import Table


@click.group()
def data() -> None:
    """List, fetch, verify and remove datasets. AEGEAN_HOME moves the store."""


def _chosen(names: Sequence[str]) -> list[store.Dataset]:
    return [store.get_dataset(name) for name in names] or store.all_datasets()


def _overview(datasets: Sequence[store.Dataset]) -> Table:
    rows = []
    for dataset in datasets:
        sizes = [path.stat().st_size for path in store.stored(dataset).values()]
        about = (dataset.provenance.licence, dataset.provenance.source)
        rows.append(
            (dataset.name, len(dataset.files), len(sizes), round(sum(sizes) / 1e6, 1), *about)
        )
    return Table(["dataset", "files", "stored", "megabytes", "licence", "source"], rows)


@data.command("list")
@table_options
def list_datasets(to: str | None, output: str | None) -> None:
    """List every dataset, and how much of it is stored."""
    emit(_overview(store.all_datasets()), to, output)


@data.command()
@click.argument("names", nargs=-1, required=True)
@table_options
def fetch(names: Sequence[str], to: str | None, output: str | None) -> None:
    """Fetch datasets now, and replace any damaged files."""
    for dataset in (datasets := _chosen(names)):
        for damaged in store.verify(dataset):
            damaged.unlink()
        store.fetch(dataset)
    emit(_overview(datasets), to, output)


@data.command()
@click.argument("names", nargs=-1)
@table_options
def verify(names: Sequence[str], to: str | None, output: str | None) -> None:
    """Check the stored files against their pinned hashes."""
    rows = [(d.name, len(store.stored(d)), len(store.verify(d))) for d in _chosen(names)]
    emit(Table(["dataset", "checked", "damaged"], rows), to, output)
    if damaged := " ".join(name for name, _, count in rows if count):
        raise DataError(f"some files are damaged; replace them with: aegean data fetch {damaged}")


@data.command()
@click.argument("names", nargs=-1, required=True)
@table_options
def remove(names: Sequence[str], to: str | None, output: str | None) -> None:
    """Delete datasets from the store."""
    rows = [(dataset.name, store.remove(dataset)) for dataset in _chosen(names)]
    emit(Table(["dataset", "removed"], rows), to, output)


@data.command()
@click.option("--json", "as_json", is_flag=True, help="The same as --to json: the full manifest.")
@table_options
def versions(as_json: bool, to: str | None, output: str | None) -> None:
    """Record the version of everything that a result may depend on."""
    manifest = store.versions()
    if as_json or to == "json" or (not to and (output or "").lower().endswith(".json")):
        with open_output(output) as out:
            out.write(json.dumps(manifest, ensure_ascii=False, indent=2) + "\n")
        return
    rows = [("package", "aegean", manifest["package"])]
    rows += [("bundled", name, digest) for name, digest in manifest["bundled"].items()]
    rows += [("dataset", name, each["version"]) for name, each in manifest["fetched"].items()]
    emit(Table(["kind", "name", "version"], rows), to, output)
