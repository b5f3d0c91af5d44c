"""Builds the Latin model."""
