"""A member imports only the members that its pyproject.toml names, and only the trainer torch."""

import tomllib
from pathlib import Path

import pytest
from importlinter.cli import lint_imports

ROOT = Path(__file__).parents[1]
FOLDERS = sorted([*ROOT.glob("aegean_*"), *ROOT.glob("plugins/aegean_*")])
PLUGINS = {folder.name.removeprefix("aegean_") for folder in FOLDERS} - {"core"}

MAY_IMPORT = {
    "lineara": {"syllabary"},
    "linearb": {"syllabary"},
    "cypriot": {"syllabary"},
    "cyprominoan": {"syllabary"},
    "greek_neural": {"greek", "onnx"},
    "latin": {"onnx"},
    "akkadian": {"onnx"},
    "semitic": {"onnx"},
    "eval": {"formats"},
}


def declared(folder):
    project = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
    names = {name.removeprefix("aegean-").replace("-", "_") for name in project["dependencies"]}
    return names & PLUGINS


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_dependencies_follow_the_design(folder):
    name = folder.name.removeprefix("aegean_")
    assert declared(folder) <= (PLUGINS if name == "train" else MAY_IMPORT.get(name, set()))


def test_imports_follow_the_dependencies(tmp_path, monkeypatch):
    # import-linter reads a package from one folder, so the members are laid over one another.
    (tmp_path / "joined").mkdir()
    contracts = ["[importlinter]\nroot_package = joined\ninclude_external_packages = True"]
    for folder in FOLDERS:
        source, name = folder / "src/aegean", folder.name.removeprefix("aegean_")
        for path in source.rglob("*.py"):
            copy = tmp_path / "joined" / path.relative_to(source)
            copy.parent.mkdir(exist_ok=True, parents=True)
            copy.write_text(path.read_text("utf-8").replace(" aegean", " joined"), "utf-8")
        own = [
            f"joined.{p.stem}"
            for p in source.iterdir()
            if p.stem[0] != "_" and p.suffix in ("", ".py")
        ]
        others = [f"joined.{other}" for other in PLUGINS - declared(folder) - {name}]
        forbidden = others + ["torch"] * (name != "train")
        contracts.append(
            f"[importlinter:contract:{name}]\nname = {name}\ntype = forbidden\n"
            "allow_indirect_imports = True\n"
            + "".join(
                f"{key} =\n" + "".join(f"  {module}\n" for module in modules)
                for key, modules in [("source_modules", own), ("forbidden_modules", forbidden)]
            )
        )
    (tmp_path / "contracts.ini").write_text("\n".join(contracts))
    monkeypatch.syspath_prepend(tmp_path)
    assert lint_imports(str(tmp_path / "contracts.ini"), no_cache=True) == 0
