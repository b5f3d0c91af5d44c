"""Aegean: a plugin framework for Ancient Greek and the Aegean scripts.

The public names are listed in `__init__.pyi`, and each is imported on first use.
"""

import importlib.util
import pkgutil

import lazy_loader

__version__ = "0.1.0"
# Plugins add their packages to this one from other folders.
__path__ = pkgutil.extend_path(__path__, __name__)

_public, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)


def __getattr__(name: str) -> object:
    if name not in __all__ and importlib.util.find_spec(f"{__name__}.{name}"):
        return importlib.import_module(f"{__name__}.{name}")
    return _public(name)
