import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aegean import cypriot, cyprominoan, lineara, linearb
from aegean.errors import MissingCapabilityError, UnknownNameError


@pytest.mark.parametrize(
    ("module", "letters", "glyphs"),
    [
        (linearb, "ti-ri-po-de *201VAS 2", "𐀴𐀪𐀡𐀆 𐃠 2"),
        (linearb, "o OVIS:m 20 OVIS 3 NI T 2", "𐀃 𐂇 20 𐀥 3 𐀛 𐄼 2"),
        (linearb, "TELA;1+TE ME±RI SUS+SI", "𐂧¹+𐀳 𐂙 𐁂+𐀯"),
        (linearb, ".2 ]ko-wo ⟦VIR⟧ vac. [", ".2 ]𐀒𐀺 ⟦𐂀⟧ vac. ["),
        (linearb, "e-*92-do-ma", "𐀁-*92-𐀈-𐀔"),
        (lineara, "KU-RO OLE+KI 8 E", "𐙂𐘁 𐜓 8 𐝃"),
        (lineara, "A-TA-I-*301-WA-JA", "𐘇𐘳𐘚𐙕𐘮𐘱"),
        (cypriot, "pa-si-le-u-se", "𐠞𐠪𐠐𐠄𐠩"),
    ],
)
def test_both_directions(module, letters, glyphs):
    assert module.to_glyphs(letters) == glyphs
    assert module.transliterate(glyphs) == letters


def test_numbers_and_dividers_are_converted_on_request():
    assert linearb.to_glyphs("ko-wo , VIR 21 X", numerals=True) == "𐀒𐀺 𐄀 𐂀 𐄑𐄇 𐄂"


def test_running_glyphs_are_divided():
    assert lineara.transliterate("𐘙𐘍𐄋\U0001076b𐝆𐄁𐙉𐄙𐄒") == "RE-ZA 5[ J • GRA 130"


def test_a_syllable_that_would_be_taken_for_a_fraction_goes_by_number():
    assert lineara.transliterate("𐙉𐄈𐘡") == "GRA 2 *38"


@pytest.mark.parametrize("module", [lineara, linearb, cypriot])
@given(st.data())
def test_words_round_trip(module, data):
    labels = [sign.label for sign in module.signs if sign.kind == "syllabogram"]
    word = "-".join(data.draw(st.lists(st.sampled_from(labels), min_size=2, max_size=8)))
    assert module.transliterate(module.to_glyphs(word)) == word


def test_unknown_sign_is_placed():
    with pytest.raises(UnknownNameError, match=r"line 2, 'po-lo': unknown .* 'lo'; nearest: .*o"):
        linearb.to_glyphs("ko-wo\npo-lo")


def test_cypro_minoan_has_numbers_but_no_transliteration():
    assert cyprominoan.sign_numbers(cyprominoan.to_glyphs("102-025 | 004")) == "102-025 | 004"
    with pytest.raises(MissingCapabilityError, match="no sign has an agreed sound"):
        cyprominoan.transliterate("𒾐")


def test_potnia_lines(mirror):
    (path,) = mirror.glob("AncientNLP/potnia/*/tests/expected/linear_b_unicode.yaml")
    pair = re.compile(r"""^\s*(["'])(.*?)\1\s*:\s*\1(.*?)\1\s*(?:#.*)?$""", re.MULTILINE)
    lines = [
        (linearb.to_glyphs(json.loads(f'"{text}"')), json.loads(f'"{glyphs}"'))
        for _, text, glyphs in pair.findall(path.read_text("utf-8"))
    ]
    assert len(lines) == 69
    assert all(ours.replace(" ", "") == theirs.replace(" ", "") for ours, theirs in lines)
    assert sum(ours == theirs for ours, theirs in lines) == 67
