"""What the analysis plugin offers."""

from aegean.hooks import Offer, hookimpl

_CAPABILITIES = {
    "search": "The matches of a query",
    "concordance": "The matches of a query, in context",
    "parallels": "The other places of one word, in context",
    "frequencies": "Counts of words, signs or lemmas",
    "positions": "Where in the word each sign stands",
    "collocations": "What occurs together",
    "keyness": "What marks one corpus from another",
    "candidates": "Words that fit a broken one",
    "similar": "Words that sound alike",
    "affixes": "Signs that are added to attested words",
    "families": "Words that share a stem",
    "structure": "What kind of document each tablet is",
    "tree_svg": "A dependency tree as SVG",
}

_COMMANDS = {
    "search": ("finding", "Find words or signs by pattern, lemma, features or relation."),
    "concordance": ("finding", "Show each match of a query in its context."),
    "restore": ("finding", "List attested words that fit a broken one."),
    "similar": ("finding", "List the words that sound most like one."),
    "stats": ("stats", "Count words and signs; find collocations, keywords and affixes."),
    "plot": ("plot", "Draw a chart, or a map of find-sites."),
    "read": ("read", "Make a web page for reading, with a parse and gloss for each word."),
}


@hookimpl
def aegean_capabilities() -> list[Offer]:
    return [
        Offer(f"*.{name}", f"aegean.analysis:{name}", summary)
        for name, summary in _CAPABILITIES.items()
    ]


@hookimpl
def aegean_commands() -> list[Offer]:
    return [
        Offer(name, f"aegean.analysis.commands.{module}:{name}", summary)
        for name, (module, summary) in _COMMANDS.items()
    ]
