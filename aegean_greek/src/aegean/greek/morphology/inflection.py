"""From a lemma to its forms."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from aegean.errors import InputError, unknown
from aegean.greek.morphology.analysis import FEATURES, Analysis, Source, reading
from aegean.greek.morphology.analyzer import Analyzer, Readings
from aegean.greek.morphology.conjugations import IMPERSONAL
from aegean.greek.morphology.entries import Entry, compounds, entries, parts_of
from aegean.greek.morphology.lexicon import shipped
from aegean.greek.morphology.nominals import possible_adjectives, possible_nouns
from aegean.greek.morphology.spelling import BREATHINGS, could_be, is_accented, nfd, with_lengths
from aegean.greek.morphology.stems import Form
from aegean.greek.morphology.verbs import Verb, regular_parts
from aegean.greek.tagset import UPOS
from aegean.greek.text.folding import ACUTE, CIRCUMFLEX, fold
from aegean.letters import bare

POSITIVE = "pos"
_COMMON = 20
_IMPERSONAL = re.compile("v(3s|--|-s)..a[-n]")
_ATTIC_SPELLINGS = (("ττ", "σσ"), ("ρρ", "ρσ"))
_VALUES = {name: list(values.values()) for name, (_, values) in FEATURES.items()}
_VALUES["degree"].insert(0, POSITIVE)
_VALUES["pos"] = [UPOS[letter] for letter in "navplmd"]
_ORDER = ("degree", "tense", "voice", "mood", "gender", "number", "case", "person")

# The names that grammars and UD use, by their first letters, where ours are not their start.
_OTHER_NAMES = {
    "singular": "sg", "plural": "pl", "imperfect": "impf", "pluperfect": "plup", "pqp": "plup",
    "futureperfect": "futperf", "mediopassive": "mp", "middlepassive": "mp", "cmp": "comp",
    "positive": POSITIVE, "first": "1", "second": "2", "third": "3",
}  # fmt: skip
_FULL_NAMES = (
    "nominative genitive dative accusative vocative dual masculine feminine neuter present future"
    " aorist perfect active middle passive indicative subjunctive optative imperative infinitive"
    " participle comparative superlative adjective adverb pronoun"
)


class Inflection(NamedTuple):
    form: str
    analysis: Analysis


def forms_of(entry: Entry) -> Iterator[Form]:
    prefixes = entry.prefixes if isinstance(entry, Verb) else ()
    return (form for stem in entry.stems() for form in stem.forms(prefixes))


def _listed_spelling(word: str) -> tuple[str, str] | None:
    """What an Attic word that is no headword has, and what its headword has in place of that."""
    table = shipped().headwords
    pairs = (pair for pair in _ATTIC_SPELLINGS if pair[0] in word and word not in table)
    return next((pair for pair in pairs if word.replace(*pair) in table), None)


def entries_of(name: str) -> list[Entry]:
    """A headword's entries. θάλαττα has those of θάλασσα, in its own spelling."""
    attic, listed = _listed_spelling(name) or ("", "")
    own = list(entries(shipped(), name.replace(attic, listed)))
    return [entry.respelt(listed, attic) for entry in own] if attic else own


def headword(lemma: str) -> str | None:
    """The headword that a lemma is, though it be typed without its marks or with a capital."""
    word, table = fold(lemma.strip()), shipped().headwords
    if word in table or _listed_spelling(word):
        return word
    if table.get(word.lower(), 0) >= _COMMON:
        return word.lower()
    marks = set(nfd(word))
    rows = [row for row, _ in table.table.like(bare(word)) if could_be(word, row)]
    if ACUTE in marks:  # Monotonic spelling, unless it has other marks too.
        rows = [row for row in rows if row[0].isupper() == word[0].isupper()]
    return rows[0] if rows and marks.isdisjoint(BREATHINGS + CIRCUMFLEX) else None


def _guessed_entry(lemma: str, pos: str, gender: str, known: Readings) -> Entry | None:
    word, lexicon = with_lengths(nfd(lemma)), shipped()
    if pos in ("", "VERB") and lemma[0].islower() and (parts := regular_parts(lemma)):
        for prefixes, base in compounds(lemma, lexicon.headwords.__contains__):
            if base in lexicon.headwords:
                return Verb(prefixes, parts_of(lexicon, base))
        return Verb((), parts)
    own = next((each for each in known if each.lemma == fold(lemma) and each.case == "nom"), None)
    gender = gender or (own.gender if own and own.pos == "NOUN" else "") or ""
    nouns = [*possible_nouns(word, gender[:1]), *possible_nouns(word)]
    adjectives = list(possible_adjectives(word))
    is_adjective = (pos or (own.pos if own else "")) == "ADJ"
    return next(iter(adjectives + nouns if is_adjective else nouns + adjectives), None)


def _is_other_form(found: Analysis, word: str) -> bool:
    """Whether a word is a form of another lemma, and not a dialect's spelling of that lemma."""
    heads_entry = re.fullmatch("n-s---.n-|v1spi.---", found.xpos)
    return found.source is Source.ATTESTED and found.lemma != fold(word) and not heads_entry


def _guessed_table(lemma: str, pos: str, gender: str, dialects: bool) -> list[Inflection]:
    name, known = headword(lemma), Analyzer().analyze(lemma)
    if name and not pos:
        own = [each for each in known if each.lemma == name and each.source is Source.ATTESTED]
        if own and not own[0].features():
            return [Inflection(name, own[0])]
    elif not pos and known and _is_other_form(known[0], lemma):
        raise InputError(f"{lemma} is not a lemma, but a form of {known[0].lemma}")
    word = name if name and not is_accented(nfd(lemma)) else lemma
    entry = _guessed_entry(word, pos, gender, known) if known and is_accented(nfd(word)) else None
    if entry is None:
        raise InputError(f"cannot inflect {lemma!r}; give a Greek lemma with its accent")
    return _rows(entry, fold(word), Source.GUESS, dialects)


def _pieces(entry: Entry) -> list[tuple[Entry, bool]]:
    """A verb part by part, or a nominal whole; each with whether it is more than a guess."""
    if isinstance(entry, Verb):
        return [(Verb(entry.prefixes, (p,)), p.known or p.slot == "present") for p in entry.parts]
    return [(entry, entry.known)]


def _rows(entry: Entry, lemma: str, source: Source, dialects: bool) -> list[Inflection]:
    forms = [
        (form, source if is_known else Source.GUESS)
        for piece, is_known in _pieces(entry)
        for form in forms_of(piece)
        if (form.attic or dialects) and (lemma not in IMPERSONAL or _IMPERSONAL.match(form.tag))
    ]
    forms.sort(key=lambda pair: not pair[0].attic)
    rows = (Inflection(form.text, reading(lemma, form.tag, own)) for form, own in forms)
    return sorted(rows, key=lambda row: (row.analysis.pos == "ADV", _in_order(row.analysis)))


def _in_order(analysis: Analysis) -> list[int]:
    values = ((name, getattr(analysis, name)) for name in _ORDER)
    return [_VALUES[name].index(value) if value else -1 for name, value in values]


@lru_cache(maxsize=64)
def _table(lemma: str, pos: str, gender: str, dialects: bool) -> tuple[Inflection, ...]:
    name = headword(lemma)
    own = entries_of(name) if name else ()
    rows = [row for entry in own for row in _rows(entry, name or lemma, Source.RULES, dialects)]
    if not rows or (pos in ("NOUN", "ADJ") and all(row.analysis.pos != pos for row in rows)):
        rows += _guessed_table(lemma.strip(), pos, gender, dialects)
    return tuple(dict.fromkeys(rows))


def _value(name: str, given: object) -> str:
    """A feature's value, from its name here, in a grammar or in UD."""
    if name not in _VALUES:
        raise unknown("feature", name, _VALUES)
    text = "".join(filter(str.isalnum, str(given))).lower()
    values = {value.lower(): value for value in _VALUES[name]}
    full = {
        word: short for word in _FULL_NAMES.split() for short in values if word.startswith(short)
    }
    names = {word: short for word, short in (full | _OTHER_NAMES).items() if short in values}
    matches = [short for word, short in names.items() if len(text) > 2 and word.startswith(text)]
    for candidate in (text, *matches, text[:1] if text[:1].isdigit() and len(text) == 3 else ""):
        if candidate in values:
            return values[candidate]
    raise unknown(name, str(given), _VALUES[name])


def _has(analysis: Analysis, wanted: Mapping[str, str]) -> bool:
    for name, value in wanted.items():
        own = getattr(analysis, name) or (POSITIVE if name == "degree" else None)
        either_voice = name == "voice" and "mp" in (own, value) and "act" not in (own, value)
        no_gender = name == "gender" and analysis.pos == "PRON" and own is None
        if own != value and not (either_voice and own) and not no_gender:
            return False
    return True


def inflections(lemma: str, *, dialects: bool = False, **features: object) -> list[Inflection]:
    """The rows of a lemma's table that have these features, each a form with its analysis.

    The forms are Attic, unless `dialects` adds the others. Rows are marked as guesses where they
    rest on the lemma's ending alone, with no grammar, dictionary or text behind their stem.
    """
    wanted = {name: _value(name, value) for name, value in features.items() if value is not None}
    table = _table(lemma, wanted.get("pos", ""), wanted.get("gender", ""), dialects)
    if wanted:
        wanted.setdefault("degree", POSITIVE)
    return [row for row in table if _has(row.analysis, wanted)]


def inflect(lemma: str, *, dialects: bool = False, **features: object) -> list[str]:
    """The forms of a lemma that have these features, named as in `Analysis.features()`.

    Of the variants of one cell, the usual one comes first.
    """
    return list(
        dict.fromkeys(row.form for row in inflections(lemma, dialects=dialects, **features))
    )
