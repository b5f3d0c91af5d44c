"""Akkadian, normalised and transliterated: lemmas, tags and trees."""
