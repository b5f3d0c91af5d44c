"""What the four Aegean scripts share: signs, edition marks, numerals, accounts and spelling."""
