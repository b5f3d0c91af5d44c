"""Clean virtual environments, made without a network.

Each sees only the outside packages that its own require, as links to those installed here.
"""

import os
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
MEMBERS = {
    folder.name.replace("_", "-"): folder.relative_to(ROOT)
    for folder in sorted([*ROOT.glob("aegean_*"), *ROOT.glob("plugins/aegean_*")])
}


def project(member):
    return tomllib.loads((ROOT / MEMBERS[member] / "pyproject.toml").read_text("utf-8"))["project"]


def with_dependencies(*names):
    found, waiting = set(), list(names)
    while waiting:
        wanted = Requirement(waiting.pop())
        name = canonicalize_name(wanted.name)
        if name not in found and (not wanted.marker or wanted.marker.evaluate({"extra": ""})):
            found.add(name)
            is_ours = name in MEMBERS
            waiting += (
                project(name)["dependencies"] if is_ours else distribution(name).requires or []
            )
    return found


def link_outside_packages(folder, *names):
    folder.mkdir()
    for package in map(distribution, with_dependencies(*names) - MEMBERS.keys()):
        record = package.read_text("RECORD").splitlines()
        for top in {line.split(",")[0].split("/")[0] for line in record} - {"..", "__pycache__"}:
            if not (folder / top).is_symlink():
                (folder / top).symlink_to(package.locate_file(top))
    return folder


class Environment:
    """Sees what `needs` depend on from outside, and the `unpacked` wheels."""

    def __init__(self, folder, needs, unpacked=()):
        builder = venv.EnvBuilder(symlinks=os.name != "nt")
        builder.create(folder)
        context = builder.ensure_directories(folder)
        self.folder, self.python, self.bin = folder, context.env_exe, Path(context.bin_path)
        self.packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
        paths = [link_outside_packages(folder / "outside", *needs), *unpacked]
        (self.packages / "outside.pth").write_text("".join(f"{p}\n" for p in paths), "utf-8")

    def run(self, program, *arguments, check=True, **variables):
        """Runs one of the environment's programs, away from any checkout."""
        clean = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "PIP_"))}
        result = subprocess.run(
            [self.bin / program, *arguments],
            capture_output=True,
            encoding="utf-8",
            cwd=self.folder,
            env=clean | variables,
            check=False,
        )
        assert result.returncode == 0 or not check, result.stdout + result.stderr
        return result

    def pip(self, command, *arguments):
        """Real pip, with real resolution. It has no index, and the build tools only on loan."""
        tools = self.folder / "tools"
        if not tools.exists():
            link_outside_packages(tools, "pip", "hatchling")
        if command == "install":
            arguments = ("--no-index", "--no-build-isolation", "--no-compile", *arguments)
        options = ["-m", "pip", "--no-cache-dir", "--disable-pip-version-check", command]
        self.run("python", *options, *arguments, PYTHONPATH=str(tools))


def build_wheels(folder, sources):
    program = (
        "import os, sys, hatchling.build as backend\n"
        "for source in sys.argv[2:]: os.chdir(source); print(backend.build_wheel(sys.argv[1]))"
    )
    command = [sys.executable, "-c", program, folder, *sources]
    return [folder / name for name in subprocess.check_output(command, encoding="utf-8").split()]
