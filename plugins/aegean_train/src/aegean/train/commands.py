"""`aegean train`."""

import importlib
import importlib.util
import logging
import os
from pathlib import Path

import click

from aegean.errors import DataError, MissingCapabilityError

SHIPPED = ("greek", "latin", "akkadian")

# oneDNN compiles kernels for each shape of batch, and by default forgets them too soon.
_KERNEL_CACHES = {"ONEDNN_PRIMITIVE_CACHE_CAPACITY": "20000", "LRU_CACHE_CAPACITY": "20000"}


def prepare_to_train() -> None:
    """Call before torch is imported."""
    if not all(map(importlib.util.find_spec, ("torch", "onnx"))):
        raise MissingCapabilityError('training needs torch and onnx: pip install ".[train]"')
    os.environ.update(_KERNEL_CACHES | dict(os.environ))
    logging.basicConfig(format="%(message)s")
    logging.getLogger("aegean").setLevel(logging.INFO)


@click.command()
@click.argument("model", type=click.Choice(SHIPPED))
@click.option("-o", "--output", required=True, type=Path, help="The folder for the bundle.")
@click.option("--work", type=Path, help="Where the run keeps its progress. Default: runs/MODEL.")
def rebuild(model: str, output: Path, work: Path | None) -> None:
    """Train a shipped model again, from the folder in AEGEAN_MIRROR. A stopped run resumes."""
    prepare_to_train()
    mirror = Path(os.environ.get("AEGEAN_MIRROR") or "?")
    if not mirror.is_dir():
        raise DataError("set AEGEAN_MIRROR to a folder with the treebanks; see docs/training.md")
    from aegean.train.recipe import build

    recipe = importlib.import_module(f"aegean.train.{model}.recipe").recipe(mirror)
    build(recipe, work or Path("runs", model), output)
