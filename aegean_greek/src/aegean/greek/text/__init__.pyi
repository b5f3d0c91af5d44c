from .betacode import betacode_to_unicode as betacode_to_unicode
from .betacode import unicode_to_betacode as unicode_to_betacode
from .normalization import NormalizationWarning as NormalizationWarning
from .normalization import normalize as normalize
from .normalization import strip_diacritics as strip_diacritics
from .tokenizer import sentences as sentences
from .tokenizer import tokenize as tokenize
from .tokenizer import tokenize_words as tokenize_words
