"""The New Testament of Nestle 1904, with its gold lemmas, morphology and Strong's numbers."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path

from aegean.corpus import Corpus, Document, Metadata
from aegean.data import fetch, pinned
from aegean.errors import InputError, loose_name, unknown
from aegean.evidence import Evidence, Tier
from aegean.greek.corpora.robinson import universal
from aegean.greek.corpora.works import at
from aegean.tokens import ReadingStatus, Token, TokenKind, make_token

NESTLE = pinned(
    Path(__file__).with_name("pins.tsv"),
    "nestle1904",
    "Nestle 1904 Greek New Testament",
    "MIT",
    "Eberhard Nestle, Greek New Testament, 1904, with the annotation of MACULA Greek, in the "
    "Text-Fabric dataset N1904 1.0.0 of Saulo de Oliveira Cantanhêde, Tony Jurg and Dirk Roorda. "
    "Center of Biblical Languages and Computing",
)
_EVIDENCE = Evidence(Tier.ESTABLISHED, "MACULA Greek; UPOS and features converted from its codes")

WORDS = 137_779
# By the source's code for each: its name, then its usual abbreviations.
BOOKS = {
    "MAT": "Matthew; Matt; Mt", "MRK": "Mark; Mk", "LUK": "Luke; Lk", "JHN": "John; Jn",
    "ACT": "Acts", "ROM": "Romans; Rom", "1CO": "1 Corinthians; 1 Cor",
    "2CO": "2 Corinthians; 2 Cor", "GAL": "Galatians; Gal", "EPH": "Ephesians; Eph",
    "PHP": "Philippians; Phil", "COL": "Colossians; Col", "1TH": "1 Thessalonians; 1 Thess",
    "2TH": "2 Thessalonians; 2 Thess", "1TI": "1 Timothy; 1 Tim", "2TI": "2 Timothy; 2 Tim",
    "TIT": "Titus", "PHM": "Philemon; Phlm", "HEB": "Hebrews; Heb", "JAS": "James; Jas",
    "1PE": "1 Peter; 1 Pet; 1 Pt", "2PE": "2 Peter; 2 Pet; 2 Pt", "1JN": "1 John; 1 Jn",
    "2JN": "2 John; 2 Jn", "3JN": "3 John; 3 Jn", "JUD": "Jude",
    "REV": "Revelation; Rev; Apocalypse; Apoc",
}  # fmt: skip
TITLES = {code: names.partition(";")[0] for code, names in BOOKS.items()}

_BOOK_AND_REF = re.compile(r"(\d?\D+?)[\s:.]*(\d.*)?")
_SIGN = re.compile(r"\[+|\]+|\S")
_COLUMNS = ("ref", "before", "text", "after", "lemma", "morph", "strong", "gloss")


def _code(book: str) -> str:
    numbered = re.sub(r"^(i{1,3})\s", lambda ones: str(len(ones[1])), book.strip().casefold())
    key = re.sub(r"[\s._]", "", numbered)
    codes = [
        code for code, names in BOOKS.items() if key in loose_name(f"{code};{names}").split(";")
    ] or [code for code, title in TITLES.items() if loose_name(title).startswith(key)]
    if len(codes) != 1:
        raise unknown("book of the New Testament", book, [TITLES[code] for code in codes or BOOKS])
    return codes[0]


def _feature(path: Path) -> list[str]:
    """Each word's value. A line is of the node after the last, unless it names its own."""
    lines = path.read_text("utf-8").partition("\n\n")[2].split("\n", WORDS)[:WORDS]
    body = unicodedata.normalize("NFC", "\n".join(lines))
    if "\t" not in body:
        return body.split("\n")
    values, node = [""] * WORDS, 0
    for line in body.split("\n"):
        number, _, value = line.rpartition("\t")
        node = int(number) if number else node + 1
        if node <= WORDS:
            values[node - 1] = value
    return values


@cache
def _verse(ref: str) -> str:
    return ref[4:].replace(":", ".")


def _signs(signs: str, start: int, ref: str) -> Iterator[Token]:
    for found in _SIGN.finditer(signs):
        sign, place = found[0], start + found.start()
        kind = TokenKind.EDITORIAL if sign[0] in "[]" else TokenKind.PUNCT
        yield make_token(
            sign,
            kind,
            place,
            place + len(sign),
            ref,
            lemma=sign,
            lemma_known=True,
            upos="PUNCT",
            feats="_",
        )


def _book(code: str, rows: Sequence[tuple[str, ...]]) -> Document:
    """A line for each verse."""
    tokens: list[Token] = []
    text: list[str] = []
    start = 0
    for place, words in groupby(rows, lambda row: row[0].partition("!")[0]):
        ref = _verse(place)
        for _, before, word, after, lemma, morph, strong, gloss in words:
            tokens += _signs(before, start, ref) if before else ()
            start += len(before)
            end, after = start + len(word), after.rstrip()
            upos, feats = universal(morph, lemma)
            tokens.append(
                make_token(
                    word, TokenKind.WORD, start, end, ref, ReadingStatus.CERTAIN, word, (), None, 0,
                    lemma, True, upos, morph, feats, None, None, _misc(gloss, strong),
                )
            )  # fmt: skip
            tokens += _signs(after, end, ref) if after else ()
            text += before + word + after, " "
            start = end + len(after) + 1
        text[-1] = "\n"
    meta = Metadata(TITLES[code], period="Koine", extra=(("aliases", BOOKS[code]),))
    return Document(
        TITLES[code], tuple(tokens), "".join(text), "greek", meta, evidence=(_EVIDENCE,)
    )


@cache
def _misc(gloss: str, strong: str) -> tuple[tuple[str, str], ...]:
    return tuple(pair for pair in (("Gloss", gloss), ("Strong", strong)) if pair[1])


def load_nt(book: str | None = None, ref: str | int | None = None) -> Corpus:
    """The 27 books, or one (`John`, `1 Cor`), or a passage in one (`ref="1:1-18"`).

    A word's `xpos` is its morphology code, and `get("Strong")` and `get("Gloss")` give the rest.
    """
    if book is None and ref is not None:
        raise InputError(f"name the book that {ref} is in")
    cited = _BOOK_AND_REF.fullmatch(book.strip()) if book else None
    wanted = None if book is None else _code(cited[1] if cited else book)
    paths = {Path(name).stem: path for name, path in fetch(NESTLE).items()}
    rows = zip(*(_feature(paths[name]) for name in _COLUMNS), strict=True)
    books = groupby(rows, lambda row: row[0][:3])
    documents = [_book(code, list(own)) for code, own in books if wanted in (None, code)]
    corpus = Corpus("nt", tuple(documents), NESTLE.provenance)
    if wanted is None:
        return corpus
    return at(at(corpus.subset(documents, TITLES[wanted]), cited[2] if cited else None), ref)


def load(id: str) -> Corpus:
    """`nt`, `nt:John` or `nt:John:1.1-18`."""
    return load_nt(id.partition(":")[2] or None)
