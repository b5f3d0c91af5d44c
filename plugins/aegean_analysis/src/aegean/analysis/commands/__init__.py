"""The commands of the analysis plugin."""
