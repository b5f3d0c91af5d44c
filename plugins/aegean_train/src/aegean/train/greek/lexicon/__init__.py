"""Builds the lexicon that aegean-greek ships: `python -m aegean.train.greek.lexicon MIRROR`."""
