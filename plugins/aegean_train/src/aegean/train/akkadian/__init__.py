"""Builds the Akkadian model."""
