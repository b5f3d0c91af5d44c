"""File formats, reached through `aegean.read`, `aegean.write` and the commands."""
