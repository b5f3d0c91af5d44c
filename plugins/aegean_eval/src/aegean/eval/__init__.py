"""Scorers, bootstrap intervals and the overlap audit."""
