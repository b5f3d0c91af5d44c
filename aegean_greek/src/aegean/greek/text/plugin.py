"""The commands for Greek text, sounds and metre."""

from aegean.hooks import Offer, hookimpl

_COMMANDS = {
    "tokenize": ("text", "Divide a text into tokens and sentences."),
    "normalize": ("text", "Put a text into one Unicode form, or repair it."),
    "betacode": ("text", "Convert Beta Code to Greek, or Greek to Beta Code."),
    "syllabify": ("sounds", "Divide words into syllables."),
    "accent": ("sounds", "Classify each word's accent."),
    "ipa": ("sounds", "Transcribe into the IPA."),
    "romanize": ("sounds", "Write Greek in Latin letters."),
    "scan": ("metre", "Scan a poem."),
}


@hookimpl
def aegean_commands() -> list[Offer]:
    return [
        Offer(f"greek {name}", f"aegean.greek.{package}.commands:{name}", summary)
        for name, (package, summary) in _COMMANDS.items()
    ]
