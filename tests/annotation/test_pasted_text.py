"""Text as people paste it gives the lemmas and tags of clean text."""

import re
import unicodedata

import pytest

from aegean import TokenKind, greek
from tests.annotation.passages import ANABASIS


def nfd(text):
    return unicodedata.normalize("NFD", text)


def lemmas_and_tags(text):
    records = greek.pipeline(text)
    assert all(text[record.start : record.end] == record.text for record in records)
    return [(r.lemma, r.upos, r.feats) for r in records if r.kind is TokenKind.WORD]


EXACT = {
    "NFD": nfd,
    "oxia": lambda text: text.replace("ά", "\u1f71").replace("έ", "\u1f73"),
    "lunate sigma": lambda text: re.sub("[σς]", "ϲ", text),
    "elision with no space": lambda text: text.replace("’ ", "'"),
    "elision as koronis": lambda text: text.replace("’", "\u1fbd"),
    "adscript": lambda text: text.replace("ῷ", "ῶι"),
    "macrons": lambda text: text.replace("δυν", "δῡν").replace("τιμ", "τῑμ"),
    "underdots": lambda text: text.replace("λ", "λ\u0323"),
    "brackets": lambda text: text.replace("βούλ", "[βούλ]").replace("ἡ δὲ μή", "[ἡ δὲ μή]"),
    "hyphens": lambda text: text.replace("πρεσβύ", "πρεσ-\nβύ").replace("συλ", "συλ\u00ad"),
    "line numbers": lambda text: "\ufeff1 " + text.replace("καὶ ", "καὶ\r\n15 "),
    "sections": lambda text: text.replace(". ", ". [2] "),
    "speakers": lambda text: "ΣΩ. " + text.replace(". ", ".\nΚΡ. "),
    "colon": lambda text: text.replace("·", ":"),
}


@pytest.mark.parametrize("change", EXACT)
def test_changes_that_lose_nothing_change_nothing(change):
    assert lemmas_and_tags(EXACT[change](ANABASIS)) == lemmas_and_tags(ANABASIS)


@pytest.mark.parametrize("change", [str, str.upper, str.lower])
def test_text_without_accents_keeps_nearly_every_lemma(change):
    found = lemmas_and_tags(change(greek.strip_diacritics(ANABASIS)))
    pairs = list(zip(found, lemmas_and_tags(ANABASIS), strict=True))
    assert sum(ours[0] == clean[0] for ours, clean in pairs) >= 0.95 * len(pairs)


@pytest.mark.parametrize(
    ("text", "lemmas"),
    [
        ("κατ’ οἶκον", "κατά οἶκος"),
        ("οὐδ\u1fbd ἐγώ", "οὐδέ ἐγώ"),
        ("καθ' ἡμέραν", "κατά ἡμέρα"),
        ("ὑπ\u0313 αὐτοῦ", "ὑπό αὐτός"),
        ("ἐφ’ἵππου", "ἐπί ἵππος"),
        ("τοῦ ἀν[θρώ]που", "ὁ ἄνθρωπος"),
        ("τῶν πολε-\nμίων", "ὁ πολέμιος"),
        ("κἀγὼ τἀληθῆ λέγω", "ἐγώ ἀληθής λέγω"),
        ("λέγε ὅ,τι βούλει", "λέγω ὅστις βούλομαι"),
        ("ἐν τῆι ἀγορᾶι", "ἐν ὁ ἀγορά"),
    ],
)
def test_lemmas_of_phrases(text, lemmas):
    assert [lemma for lemma, _, _ in lemmas_and_tags(text)] == lemmas.split()


@pytest.mark.parametrize(
    ("word", "lemma"),
    [
        ("ποιητὴς", "ποιητής"),
        ("ν\u1f79μου", "νόμος"),
        (nfd("θεῷ"), "θεός"),
        ("δώρῳ", "δῶρον"),
        ("ἐτύγχανον", "τυγχάνω"),
        ("ἰέναι", "εἶμι"),
        ("πόλεως", "πόλις"),
        ("Γράφε", "γράφω"),
        ("λόγοιϲ", "λόγος"),
        ("ανθρωπου", "ἄνθρωπος"),
        ("ΑΝΘΡΩΠΟΥ", "ἄνθρωπος"),
        ("ψῡχῆς", "ψυχή"),
        ("θήσονται", "τίθημι"),
        ("λάθωσι", "λανθάνω"),
        ("ἦν", "εἰμί"),
    ],
)
def test_lemmas_of_words(word, lemma):
    assert greek.lemmatize(word) == lemma
