"""The neural tagger, lemmatizer and parser for Ancient Greek."""
