"""Hashes that tell whether a file, a model or an option has changed."""

import hashlib
import io
import pickle
from importlib.metadata import entry_points
from pathlib import Path

import aegean
from aegean.pipeline import Pipeline


def digest(path: Path) -> str:
    with path.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


class _ByContent(pickle.Pickler):
    """Pickles a path as what it holds, and a set in an order that is the same in every run."""

    def persistent_id(self, obj: object) -> list[str] | None:
        if isinstance(obj, Path):
            return [digest(path) for path in [obj, *sorted(obj.rglob("*"))] if path.is_file()]
        return sorted(map(repr, obj)) if isinstance(obj, set | frozenset) else None


def _releases(nlp: Pipeline) -> list[str]:
    """The versions of Aegean and of the outside packages that the pipeline's code is in."""
    modules = [nlp.script.tokenize.__module__, *(each.__module__ for each in nlp.backends)]
    outside = {module.partition(".")[0] for module in modules} - {"aegean"}
    versions = {
        f"{entry.dist.name} {entry.dist.version}"
        for entry in entry_points(group="aegean")
        if entry.dist and entry.module.partition(".")[0] in outside
    }
    return [aegean.__version__, *sorted(versions)]


def fingerprint(nlp: Pipeline, *options: object) -> str:
    """The same for two pipelines only if their code, their models and their options are."""
    content = io.BytesIO()
    _ByContent(content, protocol=5).dump((nlp, repr(options), _releases(nlp)))
    return hashlib.sha256(content.getvalue()).hexdigest()
