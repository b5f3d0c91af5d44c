import warnings

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from aegean import AegeanError, greek
from aegean.greek.text.characters import CAPITALS, LOWER_CASE

PIECES = [*LOWER_CASE, *CAPITALS, *" .,;·—†()[]⟨⟩?!*+-:\n" * 8, "δ’ ", "12", "ab", "α\u0323", "ῑ́"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=20).map("".join).map(greek.normalize)


@given(TEXTS, st.sampled_from(["perseus", "tlg"]))
@example("(α) ⟨) (β] σΆ", "perseus")
def test_beta_code_round_trips(text, style):
    code = greek.unicode_to_betacode(text, style)
    assert code.isascii()
    assert greek.betacode_to_unicode(code) == text


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("mh=nin lo/gos tw=|", "μῆνιν λόγος τῷ"),
        ("[lo/gous] kai/", "[λόγους] καί"),
        ("pros[e/xw]", "προσ[έχω]"),
        ("s1ofo/s2 s3", "σοφός ϲ"),
        ("va/nac", "ϝάναξ"),
        ("*SWKRA/THS", "Σωκράτης"),
        ("*)axilh=os *a)xilh=os", "Ἀχιλῆος Ἀχιλῆος"),
        ("a/)n w|=( i/+", "ἄν ᾧ ΐ"),
        ("ti/s; o(/s' e)/xw: d) e)gw/", "τίς; ὅσ’ ἔχω· δ’ ἐγώ"),
        ("l?o/gos? yu_xh/", "λ\u0323όγος\u0323 ψῡχή"),
        ("[12] &Hom.$ e)n", "[12] Hom. ἐν"),
    ],
)
def test_reading_beta_code(code, text):
    assert greek.betacode_to_unicode(code) == text


def test_writing_beta_code():
    assert greek.unicode_to_betacode("παρ’ ἐμοί") == "par' e)moi/"
    assert greek.unicode_to_betacode("Ἀχιλῆος") == "*a)xilh=os"
    assert greek.unicode_to_betacode("Ἀχιλῆος", "tlg") == "*)axilh=os"
    with pytest.raises(AegeanError, match="perseus, tlg"):
        greek.unicode_to_betacode("α", "x")


def test_stripping_diacritics():
    assert greek.strip_diacritics("τῇ ἀΐδιος ᾠδῆς Ἀθῆναι") == "τη αιδιος ωδης Αθηναι"


def test_strict_normalisation_only_composes():
    assert greek.normalize("\u1f79 ο\u0301 λόγoς μη=νιν") == "ό ό λόγoς μη=νιν"


@pytest.mark.parametrize(
    ("text", "repaired", "message"),
    [
        ("λόγoς word", "λόγος word", "replaced Latin"),
        ("μη=νιν α)/νδρα (καὶ τὰ)", "μῆνιν ἄνδρα (καὶ τὰ)", "Beta Code"),
        ("\u0301 λόγος", " λόγος", "dropped"),
        ("᾿Αθῆναι", "Ἀθῆναι", "breathings"),
        ("πατpός", "πατpός", "ambiguous"),
    ],
)
def test_lenient_normalisation(text, repaired, message):
    with pytest.warns(greek.NormalizationWarning, match=message) as caught:
        assert greek.normalize(text, lenient=True) == repaired
    assert len(caught) == 1


@given(st.text("αἀοηΑρλop ()/=+|᾿\u0301\u0313") | st.text(), st.booleans())
def test_normalising_twice_changes_nothing(text, lenient):
    with warnings.catch_warnings(action="ignore"):
        once = greek.normalize(text, lenient=lenient)
        assert greek.normalize(once, lenient=lenient) == once
