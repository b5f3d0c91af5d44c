"""A lemma as a vocabulary list gives it."""

from collections.abc import Sequence

from aegean.greek.morphology.entries import Entry, entries
from aegean.greek.morphology.inflection import forms_of, headword
from aegean.greek.morphology.lexicon import shipped
from aegean.greek.morphology.nominals import INDECLINABLE, Nominal
from aegean.greek.morphology.paradigms import paradigm
from aegean.greek.morphology.stems import Form, spell
from aegean.greek.morphology.verbs import SLOTS, Part, Verb

_ARTICLES = {"ms": "ὁ", "fs": "ἡ", "ns": "τό", "mp": "οἱ", "fp": "αἱ", "np": "τά"}
_MOST_VARIANTS = 2


def _first_person(prefixes: tuple[str, ...], part: Part) -> str | None:
    """The first person singular of a part's indicative, in the active if it has one."""
    is_past = part.slot in ("aorist", "passive")
    stem = list(part.stems())[is_past]
    for tag, ending, attic in paradigm(stem.paradigm):
        if tag[1:3] + tag[4] == "1si" and attic and tag[5] in part.voices:
            return spell(prefixes, stem.text, ending)
    return None


def _principal_parts(lemma: str, verb: Verb) -> list[str]:
    listed = [lemma]
    for slot in SLOTS[1:]:
        parts = [part for part in verb.parts if part.slot == slot and part.attic and part.known]
        forms = dict.fromkeys(filter(None, (_first_person(verb.prefixes, part) for part in parts)))
        own = [form for form in forms if form != lemma][:_MOST_VARIANTS]
        listed += [" or ".join(own)] if own else []
    return listed


def _first(forms: Sequence[Form], number: str, case: str, gender: str) -> str:
    wanted = (
        form.text
        for form in forms
        if form.tag[2] + form.tag[7:] == f"{number}{case}-" and form.tag[6] == gender
    )
    return next(wanted, "")


def _declined(lemma: str, entry: Nominal) -> list[str]:
    forms = [form for form in forms_of(entry) if form.attic and form.tag[7] != "-"]
    genders = list(dict.fromkeys(form.tag[6] for form in forms))
    number = "s" if any(form.tag[2] == "s" for form in forms) else "p"
    if forms[0].tag[0] == "n":
        articles = "/".join(_ARTICLES[gender + number] for gender in genders)
        genitive = _first(forms, number, "g", genders[0])
        return [lemma, articles] if entry.model == INDECLINABLE else [lemma, genitive, articles]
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

    Only parts that a grammar or a text has are given, and an unknown lemma stays as it is. `pos`,
    a UPOS tag, chooses among homographs.
    """
    name = headword(lemma)
    own = list(entries(shipped(), name)) if name else []
    if not name or not own or pos in ("ADP", "ADV", "CCONJ", "SCONJ", "PART", "INTJ"):
        return lemma
    entry = next((each for each in own if pos and _is_of_class(each, pos)), own[0])
    listed = _principal_parts(name, entry) if isinstance(entry, Verb) else _declined(name, entry)
    return ", ".join(filter(None, listed))
