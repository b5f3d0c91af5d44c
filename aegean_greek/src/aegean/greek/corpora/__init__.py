"""Greek corpora: literary works, the New Testament, gold trees and a few samples."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
