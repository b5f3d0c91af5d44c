"""Cypro-Minoan: signs and sign sequences."""
