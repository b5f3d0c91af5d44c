from .accounts import balance as balance
from .accounts import fraction_values as fraction_values
from .script import sign as sign
from .script import signs as signs
from .script import to_glyphs as to_glyphs
from .script import tokenize as tokenize
from .script import transliterate as transliterate
