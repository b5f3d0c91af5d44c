"""Hebrew and Syriac morphology in the ETCBC encoding."""
