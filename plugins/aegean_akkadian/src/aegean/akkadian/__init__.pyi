from .evaluation import evaluate as evaluate
from .model import annotate as annotate
from .model import parse as parse
from .spelling import fold as fold
from .spelling import oracc_spelling as oracc_spelling
from .tokenizer import tokenize as tokenize
