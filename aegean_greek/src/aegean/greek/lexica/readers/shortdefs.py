"""Logeion's short definitions: a lemma, with a digit if it is a later homograph, and a gloss."""

import re
from collections.abc import Iterable, Iterator

from aegean import data
from aegean.greek.lexica.dictionary import Dictionary
from aegean.greek.lexica.entries import Entry
from aegean.greek.lexica.readers.amendments import GLOSSES
from aegean.greek.lexica.readers.common import PINS, tidy
from aegean.greek.lexica.spellings import GREEK_WORD

DATASET = data.pinned(
    PINS,
    "shortdefs",
    "Logeion short definitions",
    "free to use with credit to Perseus and Logeion",
    "Short definitions from the Perseus Digital Library and Logeion, edited by Helma Dik; "
    "the glosses of some common words are Aegean's own",
)

_POINTER = re.compile(rf"\[? ?(?:\w+\. )?(?:see|=|>) ?(?:\w+\. )?({GREEK_WORD})\d?\]?")
# Notes that stand where a gloss would: [lexical cite], [f.l.], [Dor.].
_NO_GLOSS = re.compile(r"\[(?:lexical cite|unknown.*|del\..*|(?:\w+\. ?)+)\]")


def parse(all_lines: Iterable[str], lines_in_use: Iterable[str]) -> Iterator[Entry]:
    """The entries of the full list. The second has only the lemmas found in Logeion's texts."""
    in_use = {tidy(line.partition("\t")[0]) for line in lines_in_use}
    for line in all_lines:
        lemma, _, definition = map(tidy, line.partition("\t"))
        headword = lemma.rstrip("0123456789")
        pointer = _POINTER.fullmatch(definition)
        is_gloss = not pointer and not _NO_GLOSS.fullmatch(definition)
        yield Entry(
            headword,
            short=GLOSSES.get(lemma, definition if is_gloss else ""),
            lead=f"Logeion has: {definition}" if lemma in GLOSSES or not is_gloss else "",
            see=pointer[1] if pointer else "",
            homograph=int(lemma.removeprefix(headword) or 0),
            # The editors bracket the glosses of words that a reader will hardly meet.
            rare=lemma not in GLOSSES
            and (lemma not in in_use or bool(re.fullmatch(r"\[[^\]]*\]", definition))),
        )


def _read() -> Iterator[Entry]:
    paths = data.fetch(DATASET)
    names = ("shortdefsGreekEnglishLogeion", "ShortdefsforOKLemmas")
    listed = set()
    for entry in parse(*(paths[name].read_text("utf-8").splitlines() for name in names)):
        listed.add(entry.headword)
        yield entry
    unlisted = (word for word in GLOSSES if word.rstrip("0123456789") not in listed)
    yield from (Entry(word, GLOSSES[word]) for word in unlisted)


DICTIONARY = Dictionary("shortdefs", DATASET.provenance, _read, reader_version=2)
