"""Builds the one wheel that holds every member of the workspace."""

import re
import shutil
import tempfile
import tomllib
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface


def members(root: str) -> list[dict[str, Any]]:
    files = [
        *Path(root).glob("aegean_*/pyproject.toml"),
        *Path(root).glob("plugins/*/pyproject.toml"),
    ]
    return [tomllib.loads(file.read_text("utf-8"))["project"] for file in sorted(files)]


class MergeMembers(MetadataHookInterface):
    """Gives the root its members' dependencies, extras, scripts and entry points."""

    def update(self, metadata: dict[str, Any]) -> None:
        projects = members(self.root)
        ours = {project["name"] for project in projects}

        def outside(requirements: list[str]) -> list[str]:
            return sorted({r for r in requirements if re.split(r"[^\w.-]", r)[0] not in ours})

        extras = {name: list(items) for name, items in self.config["extras"].items()}
        metadata.update({"scripts": {}, "entry-points": {}})
        for project in projects:
            metadata["scripts"].update(project.get("scripts", {}))
            for group, entries in project.get("entry-points", {}).items():
                metadata["entry-points"].setdefault(group, {}).update(entries)
            for name, items in project.get("optional-dependencies", {}).items():
                extras.setdefault(name, []).extend(items)
        metadata["dependencies"] = outside([r for p in projects for r in p["dependencies"]])
        metadata["optional-dependencies"] = {name: outside(items) for name, items in extras.items()}


class MarkMembersInstalled(BuildHookInterface):
    """Adds a bare .dist-info per member, so that a plugin which needs aegean-core finds it."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = Path(tempfile.mkdtemp())
        if version == "editable":
            return
        purelib = (
            f"{self.metadata.core.name.replace('-', '_')}-{self.metadata.version}.data/purelib"
        )
        for project in members(self.root):
            name, release = project["name"], project["version"]
            marker = self.scratch / f"{name.replace('-', '_')}-{release}.dist-info"
            marker.mkdir()
            (marker / "METADATA").write_text(
                f"Metadata-Version: 2.1\nName: {name}\nVersion: {release}\n", "utf-8"
            )
            (marker / "INSTALLER").write_text(f"{self.metadata.core.name}\n", "utf-8")
            build_data["force_include"][str(marker)] = f"{purelib}/{marker.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.scratch)
