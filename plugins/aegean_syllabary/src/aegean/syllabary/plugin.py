"""What the Aegean scripts offer together, and the offers that each of their plugins repeats."""

from aegean.hooks import Offer, hookimpl

_COMMANDS = {
    "signs": "List or look up signs.",
    "glyphs": "Turn a text as editions print it into glyphs.",
    "transliterate": "Turn glyphs into transliteration.",
    "spellings": "Spell Greek words in syllables.",
    "readings": "Give the Greek readings of words.",
}


@hookimpl
def aegean_capabilities() -> list[Offer]:
    return [Offer("*.sites", "aegean.syllabary.gazetteer:sites", "Find-sites with coordinates")]


@hookimpl
def aegean_commands() -> list[Offer]:
    target = "aegean.syllabary.balance_command:balance"
    return [Offer("balance", target, "Check the totals of Linear A or Linear B accounts.")]


def capabilities(script: str, *names: str) -> list[Offer]:
    """Offers of a script's notation, and of these public names of its package."""
    notation = Offer(
        f"{script}.notation", f"aegean.{script}.script:NOTATION", "Its editions' marks"
    )
    return [notation, *(Offer(f"{script}.{name}", f"aegean.{script}:{name}") for name in names)]


def commands(script: str, **instead: str) -> list[Offer]:
    """A script's commands. Those that it cannot carry out are offered too, and say why."""
    return [
        Offer(f"{script} {name}", f"aegean.syllabary.commands:{name}", summary)
        for name, summary in (_COMMANDS | instead).items()
    ]


def sample(script: str) -> Offer:
    target = "aegean.syllabary.samples:load_sample"
    return Offer(f"{script}-sample", target, "A few well-known texts, with no download")
