"""A text as one self-contained web page."""
