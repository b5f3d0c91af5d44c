"""The services that run language models, and how each is spoken to."""
