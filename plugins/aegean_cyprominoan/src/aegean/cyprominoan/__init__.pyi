from .script import sign as sign
from .script import sign_numbers as sign_numbers
from .script import signs as signs
from .script import to_glyphs as to_glyphs
from .script import tokenize as tokenize
