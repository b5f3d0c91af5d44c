"""Greek as it is spoken: syllables, accents, quantities and transcriptions."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
