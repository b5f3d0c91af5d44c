"""Each dictionary that we offer: its dataset, and how its files become entries."""
