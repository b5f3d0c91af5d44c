"""What the Aegean scripts share: inventories, edition marks, numerals, accounts and spelling."""

from collections.abc import Callable
from typing import Any

import lazy_loader

import aegean


def facade(package: str, file: str) -> tuple[Callable[[str], Any], Any, list[str]]:
    """Loads the names of a script's stub on first use, and says why the script lacks others."""
    public, listing, names = lazy_loader.attach_stub(package, file)

    def attribute(name: str) -> Any:
        if name in ("balance", "readings", "spellings", "transliterate") and name not in names:
            return getattr(aegean.get_script(package.rpartition(".")[2]), name)
        return public(name)

    return attribute, listing, names
