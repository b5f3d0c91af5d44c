"""The other spellings under which a dictionary may list a word."""

import re
import unicodedata
from collections.abc import Iterator

from aegean.greek.text.characters import COMBINING, GREEK
from aegean.greek.text.folding import DIAERESIS
from aegean.letters import bare

GREEK_WORD = f"[{GREEK}][{GREEK}{COMBINING}]*"

# LSJ lists these under the second spelling, whichever the author wrote.
_DIALECTS = [
    (re.compile(pattern), listed)
    for pattern, listed in [
        ("ττ", "σσ"),
        ("ρρ", "ρσ"),
        ("^ξ(?=[υύ])", "σ"),
        ("^ἐσ(?!σ)", "εἰσ"),
        ("^ἔσ(?!σ)", "εἴσ"),
        ("γίν(?=ομαι$)", "γίγν"),
        ("γιν(?=ώσκω$)", "γιγν"),
        ("θνήσκω$", "θνῄσκω"),
        ("μνήσκω$", "μνῄσκω"),
        ("σώζω$", "σῴζω"),
        ("μίγνυ", "μείγνυ"),
        ("ίη(?=ς?$)", "ία"),
        ("(?:(?<=[νρ])|(?<=πλ))ους$", "οος"),
    ]
]
_ATTIC = (re.compile("σσ"), "ττ")

_VOICES = [("ομαι", "ω"), ("υμαι", "υμι"), ("ίσταμαι", "ίστημι"), ("τίθεμαι", "τίθημι")]


def is_bare(word: str) -> bool:
    """Whether a word is typed without accents and breathings."""
    return len(unicodedata.normalize("NFD", word)) == len(bare(word))


def usual_spelling(lemma: str) -> str:
    """The same for all the spellings of one headword."""
    for pattern, listed in _DIALECTS:
        lemma = pattern.sub(listed, lemma)
    return lemma


def dialect_spellings(lemma: str) -> Iterator[str]:
    """The lemma with each of its dialect's spellings in turn changed to the dictionary's."""
    for pattern, listed in (*_DIALECTS, _ATTIC):
        if pattern.search(lemma):
            yield (lemma := pattern.sub(listed, lemma))
    letters = unicodedata.normalize("NFD", lemma)
    if DIAERESIS in letters:
        yield unicodedata.normalize("NFC", letters.replace(DIAERESIS, ""))


def other_voice(lemma: str) -> Iterator[str]:
    """The active of a middle verb or the middle of an active one: treebanks and books differ."""
    for endings in _VOICES:
        for own, other in (endings, endings[::-1]):
            if lemma.endswith(own):
                yield lemma.removesuffix(own) + other
