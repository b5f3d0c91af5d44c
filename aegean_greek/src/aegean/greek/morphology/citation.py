"""A lemma as a vocabulary list gives it."""

import re
from collections.abc import Sequence

from aegean.greek.morphology.conjugations import IMPERSONAL
from aegean.greek.morphology.entries import Entry
from aegean.greek.morphology.inflection import entries_of, forms_of, headword
from aegean.greek.morphology.nominals import Nominal
from aegean.greek.morphology.paradigms import paradigm
from aegean.greek.morphology.stems import Form, spell
from aegean.greek.morphology.verbs import Part, Verb

_ARTICLES = {"ms": "ὁ", "fs": "ἡ", "ns": "τό", "mp": "οἱ", "fp": "αἱ", "np": "τά"}
_MOST_VARIANTS = 2


def _cited_form(verb: Verb, part: Part, person: str, is_middle: bool) -> str:
    """That person of the singular of a part's indicative, in the active if it may be."""
    stem = list(part.stems())[part.slot in ("aorist", "passive")]
    voices = part.voices.replace("a", "") if is_middle else part.voices
    cells = (
        cell
        for cell in paradigm(stem.paradigm)
        if cell.tag[1:3] + cell.tag[4] == f"{person}si" and cell.attic and cell.tag[5] in voices
    )
    cell = min(cells, key=lambda cell: cell.tag[5] != "a", default=None)
    return spell(verb.prefixes, stem.text, cell.ending) if cell else ""


def _principal_parts(lemma: str, verb: Verb) -> list[str]:
    person, printed = "3" if lemma in IMPERSONAL else "1", {"", lemma}
    slots: dict[str, list[str]] = {}
    for code in verb.cited:
        part = verb.parts[int(code.rstrip("m"))]
        if (form := _cited_form(verb, part, person, code.endswith("m"))) not in printed:
            printed.add(form)
            slots.setdefault(part.slot, []).append(form)
    return [lemma, *(" or ".join(forms[:_MOST_VARIANTS]) for forms in slots.values())]


def _first(forms: Sequence[Form], number: str, case: str, gender: str) -> str:
    wanted = (
        form.text
        for form in forms
        if form.tag[2] + form.tag[7:] == f"{number}{case}-" and form.tag[6] == gender
    )
    return next(wanted, "")


def _declined(lemma: str, entry: Nominal) -> list[str]:
    forms = [form for form in forms_of(entry) if form.attic and re.search("[^-]-$", form.tag)]
    if not entry.known or not forms:
        return [lemma]
    genders = list(dict.fromkeys(form.tag[6] for form in forms))
    number = "s" if any(form.tag[2] == "s" for form in forms) else "p"
    if forms[0].tag[0] == "n":
        articles = "/".join(_ARTICLES[gender + number] for gender in genders)
        genitive = _first(forms, number, "g", genders[0])
        return [lemma, genitive if genitive != lemma else "", articles]
    if _first(forms, number, "n", genders[0]) != lemma:
        return [lemma]
    others = (_first(forms, number, "n", gender) for gender in genders[1:])
    return list(dict.fromkeys([lemma, *others]))


def _is_of_class(entry: Entry, pos: str) -> bool:
    if isinstance(entry, Verb):
        return pos in ("VERB", "AUX")
    return pos in ("NOUN", "PROPN") if entry.genders else pos in ("ADJ", "PRON", "DET", "NUM")


def dictionary_form(lemma: str, pos: str | None = None) -> str:
    """A noun with its genitive and article, an adjective's genders, or a verb's principal parts.

    Only what a grammar or a dictionary has, or the texts attest well, is given, and an unknown
    lemma stays as it is. `pos`, a UPOS tag, chooses among homographs.
    """
    name = headword(lemma)
    own = entries_of(name) if name else []
    if not name or not own or pos in ("ADP", "ADV", "CCONJ", "SCONJ", "PART", "INTJ"):
        return lemma
    entry = next((each for each in own if pos and _is_of_class(each, pos)), own[0])
    listed = _principal_parts(name, entry) if isinstance(entry, Verb) else _declined(name, entry)
    return ", ".join(filter(None, listed))
