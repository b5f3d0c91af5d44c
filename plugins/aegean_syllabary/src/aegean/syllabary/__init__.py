"""What the Aegean scripts share: inventories, edition marks, numerals, accounts and spelling."""
