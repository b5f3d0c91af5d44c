"""Greek dictionaries. Any plugin adds one by offering a `Dictionary` as `greek.lexicon.NAME`."""

from aegean.hooks import Offer, hookimpl

_HERE = "aegean.greek.lexica"

# Name, module, summary and rank: the highest is asked first for a gloss.
_DICTIONARIES = [
    ("shortdefs", "shortdefs", "Short definitions from Perseus and Logeion", 40),
    ("middle-liddell", "middle_liddell", "Liddell and Scott's intermediate lexicon", 30),
    ("lsj", "lsj", "The whole of Liddell-Scott-Jones", 20),
    ("dodson", "dodson", "Dodson's New Testament lexicon, with Strong's numbers", 10),
]


@hookimpl
def aegean_capabilities() -> list[Offer]:
    return [
        Offer("greek.lexicon", f"{_HERE}.lexicon:LEXICON", "Glosses and dictionary entries"),
        *(
            Offer(f"greek.lexicon.{name}", f"{_HERE}.readers.{module}:DICTIONARY", about, rank=rank)
            for name, module, about, rank in _DICTIONARIES
        ),
    ]


@hookimpl
def aegean_datasets() -> list[Offer]:
    return [
        Offer(name, f"{_HERE}.readers.{module}:DATASET", about)
        for name, module, about, _ in _DICTIONARIES
    ]


@hookimpl
def aegean_commands() -> list[Offer]:
    return [
        Offer("greek gloss", f"{_HERE}.commands:gloss", "Look words up, from Greek or English."),
        Offer("greek vocab", f"{_HERE}.commands:vocab", "Make a vocabulary list."),
    ]
