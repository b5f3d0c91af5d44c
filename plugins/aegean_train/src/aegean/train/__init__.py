"""Trains and exports model bundles."""
