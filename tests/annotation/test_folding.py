import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aegean.greek.text.folding import fold

SPELLINGS = {
    "λόγος": [unicodedata.normalize("NFD", "λόγος"), "λ\u1f79γος", "λόγοϲ", "λ\u0323όγος", "λόγοσ"],
    "ποιητής": ["ποιητὴς"],
    "ψυχῆς": ["ψῡχῆς", "ψυχη\u0303ς"],
    "ἄνθρωπος": ["ἄνθρωπός", "α\u0301\u0313νθρωπος", "ἄνϑρωπος"],
    "δι’": ["δι'", "δι\u1fbd", "δι\u02bc", "δι\u1fbf", "δἰ", "δι\u00b4"],
    "παρ’": ["παῤ"],
    "τῷ": ["τῶι", "τῶ\u1fbe"],
    "τιμᾷ": ["τιμᾶι"],
    "Πύρρος": ["Πύῤῥος", "ΠΎΡΡΟΣ"],
    "·": [":", "\u0387"],
    ";": ["\u037e", "?"],
}


@pytest.mark.parametrize("word", SPELLINGS)
def test_every_spelling_gives_the_same_input(word):
    assert {fold(spelling) for spelling in [word, *SPELLINGS[word]]} == {word}


@pytest.mark.parametrize("word", ["οὐ", "εἰ", "κοὐ", "πρωΐ", "τιμαί", "ῥήτωρ", "ἤ", "ἡ"])
def test_real_differences_stay(word):
    assert fold(word) == word


@given(st.text("αηιωρσςΑΣἀάᾶὴῷϊ’\u0304\u0323", min_size=1, max_size=8))
def test_the_unicode_form_makes_no_difference(word):
    assert fold(unicodedata.normalize("NFD", word)) == fold(unicodedata.normalize("NFC", word))


@given(st.text("αηιυωρλσςΑΗΣἀἐὐῤάὰᾶὴῆῷᾳϊ", min_size=1, max_size=6))
def test_an_ordinary_word_folds_as_any_other_does(word):
    assert fold(word) == fold(f"{word}\u200b")
