import pytest
from hypothesis import given
from hypothesis import strategies as st

from aegean import AegeanError, greek

WORDS = st.lists(st.sampled_from([*"αειουηωἀίϊῷστρμνπ’[\u0301\u0308", "συν", "εἰσ"])).map("".join)
DIVIDED = """
λό-γος ἄν-θρω-πος θά-λασ-σα ποι-κι-λό-θρον γε-γα-υῖ-α τῶι πρα-ΰ-νω ἥ-ρω̆-ος ἄ-υ-πνος ἐ-χθρός
Σαπ-φώ Ἅι-δης ΑΝ-ΘΡΩ-ΠΟΙ εἰσ-φέ-ρω εἰσ-έ-φε-ρον προσ-ῆλ-θον ἀν-ή-γα-γε συν-εισ-φέ-ρω ἐκ-λέ-γω
δύσ-κο-λος ὥσ-περ προ-στά-της ἀ-νάγ-κη ἀ-να-βαί-νω ἔ-ξω ἕ-ξω δύ-σις ἐ-στί"""


@given(WORDS | st.text())
def test_syllables_rebuild_the_word(word):
    syllables = greek.syllabify(word)
    assert "".join(syllables) == word
    assert all(syllables)
    assert len(greek.scan(word)) == len(greek.accentuation(word).syllables) == len(syllables)


@given(WORDS | st.text())
def test_any_text_is_transcribed(text):
    for written in (greek.to_ipa(text), greek.to_ipa(text, "koine"), greek.romanize(text)):
        assert not set(written) & set("αειουηωστρμνπ")


@pytest.mark.parametrize(
    "divided",
    DIVIDED.split(),
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_syllables(divided, form):
    divided = greek.normalize(divided, form)
    assert greek.syllabify(divided.replace("-", "")) == divided.split("-")


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("λόγος", ("acute", 2, "paroxytone")),
        ("θεός", ("acute", 1, "oxytone")),
        ("θεὸς", ("grave", 1, "barytone")),
        ("ἄυπνος", ("acute", 3, "proparoxytone")),
        ("φύσεως", ("acute", 3, "proparoxytone")),
        ("ἀρχῆι", ("circumflex", 1, "perispomenon")),
        ("δῶρόν", ("circumflex", 2, "properispomenon")),
        ("ἐν", (None, None, None)),
    ],
)
def test_accents(word, expected):
    assert greek.accentuation(word)[1:] == expected


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("λόγος", "light heavy"),
        ("ἄνθρωπος", "heavy heavy heavy"),
        ("θάλασσα", "common heavy common"),
        ("ἔστε", "heavy light"),
        ("τέκνον", "common heavy"),
        ("ἐκλέγω", "heavy light heavy"),
        ("ὄζος", "heavy heavy"),
        ("νῑ́κᾰ", "heavy light"),
    ],
)
def test_quantities(word, expected):
    assert greek.syllable_quantities(word) == expected.split()


@pytest.mark.parametrize(
    ("word", "attic", "koine", "roman"),
    [
        ("θεός", "tʰeos", "θeos", "theos"),
        ("ὁ", "ho", "o", "ho"),
        ("καί", "kai̯", "ke", "kai"),
        ("ἄγγελος", "aŋɡelos", "aŋɡelos", "angelos"),
        ("τάδ᾽", "tad", "tað", "tad’"),
        ("νῑ́κη", "niːkɛː", "niki", "nīkē"),
        ("αὐτῷ", "au̯tɔːi̯", "afto", "autōi"),
        ("Ῥόδος", "r̥odos", "roðos", "Rhodos"),
        ("Υἱόϲ", "hyi̯os", "yos", "Huios"),
        ("χὡ, Plato", "kʰɔː, Plato", "xo, Plato", "chō, Plato"),
    ],
)
def test_transcriptions(word, attic, koine, roman):
    assert (greek.to_ipa(word), greek.to_ipa(word, "koine")) == (attic, koine)
    assert greek.romanize(word) == roman


def test_an_unknown_period_lists_the_choices():
    with pytest.raises(AegeanError, match="attic, koine"):
        greek.to_ipa("θεός", "modern")
