"""Linear A: signs, corpora and accounts."""
