"""Reads the Akkadian treebanks, whose files are loose CoNLL-U with several names for one tag."""

import re
from collections.abc import Iterable, Iterator

import attrs

from aegean.akkadian.script import AKKADIAN
from aegean.corpus import Document
from aegean.tokens import Token

_UPOS = {"CONJ": "CCONJ", "AD{": "ADP"}
_PARTS = {"Gen": "Gender", "Num": "Number", "Per": "Person"}
_SUFFIXES = {"PossSuff": "psor", "PossSuf": "psor", "VerbSuff": "obj", "PrepSuff": "obj"}
_NAMES = {
    **{
        old + part: f"{name}[{new}]"
        for old, new in _SUFFIXES.items()
        for part, name in _PARTS.items()
    },
    **{f"{name}[prep]": f"{name}[obj]" for name in _PARTS.values()},
    "PresSuffPer": "Person[obj]",
    "NounStem": "NounBase",
    "SubSuff": "Subordinative",
}
_FEATURES = {
    "Aspect=Perf": "Tense=Perf",
    "Aspect=Imp": "VerbForm=Stat",
    "VerbForm=Ind": "VerbForm=Fin",
    "VerbStem=Š": "VerbStem=S",
    "VerbStem=Št": "VerbStem=St",
    "VerbStem=Štn": "VerbStem=Stn",
}
_BLANK_LINE = re.compile(r"\n\s*\n")
_WORD_ROW = re.compile(r"[0-9]+\t")


def _features(column: str) -> str:
    pairs = (_FEATURES.get(pair, pair).partition("=") for pair in column.split("|"))
    found = {_NAMES.get(name, name): value for name, _, value in pairs if value}
    return "|".join(map("=".join, sorted(found.items()))) or "_"


def _token(row: list[str], ids: dict[str, int]) -> Token:
    _, form, lemma, upos, xpos, feats, head, relation, _, misc = (
        None if cell in ("", "_") else cell for cell in [*row, *[""] * 10][:10]
    )
    # "dep" only fills the place of an arc that nobody annotated.
    is_attached = head in ids and relation not in (None, "dep")
    return attrs.evolve(
        AKKADIAN.token(form or "_"),
        index=ids[row[0]],
        lemma=lemma,
        upos=_UPOS.get(upos or "", upos),
        xpos=xpos,
        feats=_features(feats or ""),
        head=ids[head] if head and is_attached else None,
        relation=relation.lower() if relation and is_attached else None,
        misc=(("Note", misc),) if misc else (),
    )


def sentences(conllu: str) -> Iterator[list[Token]]:
    for block in _BLANK_LINE.split(conllu):
        if rows := [line.split("\t") for line in block.splitlines() if _WORD_ROW.match(line)]:
            ids = {"0": 0} | {row[0]: index for index, row in enumerate(rows, 1)}
            yield [_token(row, ids) for row in rows]


def as_document(id: str, found: Iterable[list[Token]]) -> Document:
    numbered = (attrs.evolve(token, sentence=n) for n, each in enumerate(found) for token in each)
    return Document(id, tuple(numbered), script=AKKADIAN.id)


def texts(conllu: str) -> dict[str, str]:
    """The sentences of each text in a file of several, by its Oracc number."""
    found: dict[str, list[str]] = {}
    number = ""
    for block in _BLANK_LINE.split(conllu):
        if named := re.search(r"^#(?! text).*?([PQX][0-9]{6})", block, re.MULTILINE):
            number = named[1]
        found.setdefault(number, []).append(block)
    return {number: "\n\n".join(blocks) for number, blocks in found.items()}


def transliterated(sentence: list[Token]) -> list[Token]:
    """A sentence of RIAO, which has each word's signs in its last column."""
    spelt = ((token, AKKADIAN.token(token.get("Note") or token.text)) for token in sentence)
    return [attrs.evolve(old, text=new.text, form=new.form, kind=new.kind) for old, new in spelt]
