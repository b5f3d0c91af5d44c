import unicodedata
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import aegean
from aegean import cypriot, cyprominoan, lineara, linearb
from aegean.errors import InputError, UnknownNameError
from aegean.linearb.accounts import DRY, LIQUID, WEIGHT
from aegean.syllabary.numerals import mixed, read_number, write_number


@pytest.mark.parametrize(
    ("script", "prefix"),
    [
        ("lineara", "LINEAR A"),
        ("linearb", "LINEAR B"),
        ("cypriot", "CYPRIOT"),
        ("cyprominoan", "CYPRO-MINOAN"),
    ],
)
def test_inventory_has_each_sign_of_unicode_once(script, prefix):
    glyphs = map(chr, range(0x10000, 0x13000))
    wanted = {glyph for glyph in glyphs if unicodedata.name(glyph, "").startswith(prefix)}
    own = [sign for sign in aegean.get_script(script).signs if sign.glyph in wanted]
    assert sorted(sign.glyph for sign in own) == sorted(wanted)
    assert len({(sign.label, sign.kind == "fraction") for sign in own}) == len(own)


@pytest.mark.parametrize(
    ("module", "names", "label"),
    [
        (linearb, ["ra2", "RA₂", "*76", "B076", "𐁈"], "ra2"),
        (linearb, ["OVIS:m", "OVISm", "OVISᵐ", "*106m", "𐂇"], "OVIS:m"),
        (linearb, ["TELA;2", "TELA²", "TELA2"], "TELA;2"),
        (linearb, ["ME±RI", "ME+RI", "*135"], "ME±RI"),
        (lineara, ["KU", "ku", "AB81", "AB081", "*81", "𐙂"], "KU"),
        (lineara, ["A301", "*301"], "*301"),
        (cypriot, ["za", "ga"], "za"),
        (cyprominoan, ["025", "25", "CM025", "CM25"], "025"),
    ],
)
def test_a_sign_is_found_under_each_of_its_names(module, names, label):
    assert {module.sign(name).label for name in names} == {label}


def test_sound_values_say_how_sure_they_are():
    assert (linearb.sign("a3").value, linearb.sign("a3").confidence) == ("ai", "established")
    assert linearb.sign("*56").confidence == "proposed"
    assert linearb.sign("*47").value is None
    assert lineara.sign("PA").confidence == "corroborated"
    assert lineara.sign("KU").confidence == "conventional"
    assert all(sign.confidence != "established" for sign in lineara.signs)
    assert all(sign.value is None for sign in cyprominoan.signs)


def test_unknown_sign_names_the_nearest():
    with pytest.raises(UnknownNameError, match="unknown Linear B sign 'OVS'; nearest: OVIS"):
        linearb.sign("OVS")


@given(st.integers(1, 99_999))
def test_numerals_round_trip(number):
    assert read_number(write_number(number)) == number


def test_numerals():
    assert write_number(1060) == "𐄢𐄕"
    assert [mixed(Fraction(n, 6)) for n in (0, 3, 7, 783)] == ["0", "½", "1 1/6", "130½"]
    for bad in (lambda: write_number(0), lambda: write_number(100_000), lambda: read_number("12")):
        with pytest.raises(InputError):
            bad()


def test_measures_are_written_as_a_scribe_would():
    assert DRY.write(Fraction(301, 240)) == "1 T 2 V 3 Z 1"
    assert LIQUID.write(Fraction(7, 18)) == "S 1 V 1"
    assert WEIGHT.write(Fraction(80, 30)) == "L 2 M 20"
