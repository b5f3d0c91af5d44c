"""Grounded, exploratory use of language models."""
