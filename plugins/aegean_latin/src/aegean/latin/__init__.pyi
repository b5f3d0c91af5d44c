from .evaluation import evaluate as evaluate
from .model import annotate as annotate
from .model import parse as parse
from .spelling import fold as fold
from .tokenizer import tokenize as tokenize
