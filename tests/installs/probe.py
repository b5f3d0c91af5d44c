"""Run in a clean environment: checks that a member has all that its code and its offers need.

Its arguments are the member's unpacked wheel, and the modules that its extras would bring.
"""

import ast
import importlib
import importlib.util
import sys
from pathlib import Path

from aegean.registry import installed

folder, *optional = sys.argv[1:]

for path in Path(folder).rglob("*.py"):
    # Imports inside functions count too.
    for node in ast.walk(ast.parse(path.read_bytes())):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        names += [node.module] if isinstance(node, ast.ImportFrom) and not node.level else []
        for top in {name.partition(".")[0] for name in names} - set(optional):
            assert importlib.util.find_spec(top), f"{path} imports {top}, which is not declared"
    parts = path.relative_to(folder).with_suffix("").parts
    try:
        if parts[-1] != "__main__":
            importlib.import_module(".".join(parts).removesuffix(".__init__"))
    except ModuleNotFoundError as error:
        if error.name not in optional:
            raise

registry = installed()
assert registry.problems == [], registry.problems
for plugin in registry.plugins:
    for kind, name in registry.offered_by(plugin):
        registry.load(kind, name)
