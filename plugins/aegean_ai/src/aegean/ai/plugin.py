"""The `aegean ai` commands."""

from aegean.hooks import Offer, hookimpl


@hookimpl
def aegean_commands() -> list[Offer]:
    return [
        Offer(f"ai {name}", f"aegean.ai.commands:{command}", summary)
        for name, command, summary in [
            ("translate", "translate", "Have a language model translate a passage."),
            ("gloss", "gloss", "Have a language model explain each word."),
            ("ask", "ask", "Ask a language model about a text."),
            ("hypotheses", "hypotheses", "Have a language model speculate on a tablet."),
            ("eval", "evaluate", "Score a model's groundedness and fabrication."),
            ("providers", "providers", "List the providers."),
        ]
    ]
