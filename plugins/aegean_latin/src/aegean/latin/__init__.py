"""Latin: lemmas, tags and trees."""
