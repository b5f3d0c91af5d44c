from aegean.hooks import Offer, hookimpl

LANGUAGES = ("hebrew", "syriac")
_COMMANDS = {
    "analyze": "Give each word's morphemes, in the ETCBC encoding.",
    "predict": "Analyse what a YAML prediction file names.",
    "eval": "Score a model on the ETCBC's test verses.",
}


@hookimpl
def aegean_scripts() -> list[Offer]:
    return [Offer(id, f"aegean.semitic.scripts:{id.upper()}", id.title()) for id in LANGUAGES]


@hookimpl
def aegean_capabilities() -> list[Offer]:
    return [
        Offer(f"{id}.analyze", f"aegean.semitic.analyzer:analyze_{id}", "Each word's morphemes")
        for id in LANGUAGES
    ]


@hookimpl
def aegean_datasets() -> list[Offer]:
    datasets = "aegean.semitic.datasets"
    return [
        Offer("etcbc-hebrew", f"{datasets}:HEBREW_BIBLE", "The Hebrew Bible, analysed"),
        Offer("etcbc-syriac", f"{datasets}:SYRIAC_TEXTS", "Analysed Syriac, 78,000 words"),
        Offer("etcbc-syriac-more", f"{datasets}:MORE_SYRIAC", "Analysed Syriac, 162,000 words"),
    ]


@hookimpl
def aegean_commands() -> list[Offer]:
    return [
        Offer(f"{id} {name}", f"aegean.semitic.commands:{name}_{id}", summary)
        for id in LANGUAGES
        for name, summary in _COMMANDS.items()
    ]
