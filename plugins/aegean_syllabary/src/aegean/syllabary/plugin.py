"""What the Aegean scripts offer together."""

from aegean.hooks import Offer, hookimpl


@hookimpl
def aegean_capabilities() -> list[Offer]:
    return [Offer("*.sites", "aegean.syllabary.gazetteer:sites", "Find-sites with coordinates")]
