from .backend import OnnxBackend as OnnxBackend
from .backend import load_model as load_model
