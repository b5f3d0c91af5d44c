"""Linear B: signs, corpus, accounts and Greek readings."""
