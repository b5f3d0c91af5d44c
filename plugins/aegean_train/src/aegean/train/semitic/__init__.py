"""Trains models of Hebrew and Syriac morphology."""
