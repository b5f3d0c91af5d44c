from .backend import OnnxBackend as OnnxBackend
from .backend import load_model as load_model
from .confidence import confidence_of as confidence_of
from .confidence import doubtful_tokens as doubtful_tokens
