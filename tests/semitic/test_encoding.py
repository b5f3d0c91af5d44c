import pytest
from hypothesis import given
from hypothesis import strategies as st

from aegean import semitic
from aegean.errors import InputError
from aegean.semitic.encoding import PART, edits_of, join_names, split_names, with_edits


def described(encoded, language):
    return [(m.kind, m.form, m.written, m.part) for m in semitic.morphemes(encoded, language)]


def test_morphemes_of_a_hebrew_verb():
    assert described("W:n-!J!](H]M(W&JT[+M", "hebrew") == [
        ("lexeme", "W", "W", 0),
        ("vowel pattern", "n", "", 0),
        ("preformative", "J", "J", 1),
        ("verbal stem", "H", "", 1),
        ("lexeme", "MWT", "MJT", 1),
        ("verbal ending", "", "", 1),
        ("pronominal suffix", "M", "M", 1),
    ]


def test_the_tilde_has_a_meaning_in_each_language():
    assert described("MLK/~>", "syriac")[-1] == ("emphatic marker", ">", ">", 0)
    assert described(">RY/~H", "hebrew")[-1] == ("univalent final", "H", "H", 0)


def test_lexemes_keep_their_class_and_homograph_marks():
    assert semitic.lexemes("W-L-<BD=/J-K") == ("W", "L", "<BD=/", "K")
    assert semitic.lexemes("!M!@(>T@KTB[/") == ("KTB[",)


@pytest.mark.parametrize(
    "encoded",
    ["", "B-", "-B", "!J>MR[", "!J!>MR", "!J!>MR/", "MLK/[", "MLK(", "MLK/:", "M=LK", "/JM"],
)
def test_what_is_not_well_formed(encoded):
    assert not semitic.is_well_formed(encoded)
    with pytest.raises(InputError, match="not well-formed"):
        semitic.morphemes(encoded, "hebrew")


@given(st.lists(st.from_regex(PART, fullmatch=True), min_size=1, max_size=3).map("-".join))
def test_an_analysis_is_its_letters_and_edits(encoded):
    letters = semitic.written_letters(encoded)
    assert with_edits(letters, edits_of(encoded)) == encoded
    written = "".join(each.written for each in semitic.morphemes(encoded, "hebrew"))
    assert written.replace("_", "") == letters


def test_a_name_of_several_words():
    words = split_names("M(N-BJT_LXM/ JHWDH/")
    assert words == split_names(" ".join(words)) == ["M(N-BJT_", "_LXM/", "JHWDH/"]
    assert join_names(" ".join(words)) == "M(N-BJT_LXM/ JHWDH/"
