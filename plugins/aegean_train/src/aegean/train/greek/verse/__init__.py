"""Learns vowel lengths and compounds, and scores the scansion."""
