"""Linear A. The public names are listed in `__init__.pyi`, and load on first use."""

from aegean.syllabary import facade

__getattr__, __dir__, __all__ = facade(__name__, __file__)
