"""What is particular to training on Ancient Greek."""
