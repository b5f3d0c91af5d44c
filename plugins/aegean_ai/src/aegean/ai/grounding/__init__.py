"""The facts that a model is given, from whatever capabilities are installed."""
