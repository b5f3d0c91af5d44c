import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import aegean
from aegean.errors import InputError
from aegean.semitic.alphabets import HEBREW, SYRIAC
from aegean.semitic.reading import read_word, split_words
from aegean.semitic.verses import parse_lines, read_pair


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("script", "typed"),
    [
        ("בְּרֵאשִׁ֖ית", "B.:R;>CIJT"),
        ("אֱלֹהִ֑ים", ">:ELOHIJM"),
        ("אוֹר", ">OWR"),
        ("וְרוּחַ", "W:RW.XA"),
        ("עָוֺן", "<@WON"),
        ("עָוֹן", "<@WON"),
        ("מִצְוֹת", "MIY:WOT"),
        ("אִתּוֹ", ">IT.OW"),
        ("יִשְׂרָאֵל", "JIF:R@>;L"),
        ("יְרוּשָׁלִַם", "J:RW.C@LAIM"),
        ("יְרוּשָׁלַ\u034fִם", "J:RW.C@LAIM"),
        ("חֹשֶׁךְ", "XOCEK:"),
        ("שלום", "#LWM"),
        ("\u200f\ufb2a\u05b5ם", "C;M"),
        ("הָאָֽרֶץ", "H@->@75REy"),
    ],
)
def test_hebrew_script_reads_as_its_transliteration(script, typed, form):
    assert read_word(unicodedata.normalize(form, script), HEBREW) == read_word(typed, HEBREW)
    assert read_word(typed, HEBREW).strays == ()


@pytest.mark.parametrize(
    ("script", "typed"),
    [("ܡܠܟܐ", "MLK>"), ("ܡܰܠܟܳܐ", "MLK>"), ("ܒܫ̈ܢܝܐ", 'BC"NJ>'), ("ܠܗ̇", "LH^"), ("ܓܒܖ̈ܐ", 'GBR">')],
)
def test_syriac_script_reads_as_its_transliteration(script, typed):
    assert read_word(script, SYRIAC) == read_word(typed, SYRIAC)


@pytest.mark.parametrize(
    "word", ["12", "׃", "פ", "{ס}", "Genesis", "amen", "λόγος", "ܡܠܟܐ", "[...]"]
)
def test_what_is_no_hebrew_word(word):
    assert read_word(word, HEBREW) is None


def test_a_maqqeph_divides_words():
    assert split_words("עַל־פְּנֵי על-פני <AL&P.:N;J B.:-JOWM", HEBREW) == [
        *("עַל", "פְּנֵי", "על", "פני", "<AL", "P.:N;J", "B.:-JOWM")
    ]


@given(st.text("אבשׁ ָ־׃ܐܒ̈.B>-&_[1a\n"), st.sampled_from(["hebrew", "syriac"]))
def test_tokens_cover_the_text(text, language):
    tokens = aegean.get_script(language).tokenize(text)
    assert all(text[token.start : token.end] == token.text for token in tokens)
    assert "".join(token.text for token in tokens) == "".join(text.split())


def test_lines_as_a_spreadsheet_saves_them():
    lines = ['Gn\t1\t2\t"<L >""PJ THWM>"\t\t\r\n', "Gn\t1\t3\t\n", "\t\t\t\n", "\tMLK>\n"]
    assert [line[1:] for line in parse_lines(lines, "f")] == [
        (("Gn", "1", "2"), '<L >"PJ THWM>'),
        (("Gn", "1", "3"), ""),
        ((), ""),
        ((), "MLK>"),
    ]


@pytest.mark.parametrize(
    ("analyses", "message"),
    [
        ("A\t1\t1\tMLK/~>\n", r"text, line 2 \(A 1:2\) has no counterpart"),
        ("A\t1\t1\tMLK/~>\nA\t1\t3\tW-L> HW\n", r"\(A 1:2\) is paired with .*\(A 1:3\)"),
        ("A\t1\t1\tMLK/~>\nA\t1\t2\tW-L>\n", r"line 2 \(A 1:2\): 1 analyses for 2 words"),
        ("A\t1\t1\tMLK/\nA\t1\t2\tW-L> HW\n", r"line 1 \(A 1:1\): MLK/ spells MLK, but"),
        ("A\t1\t1\tMLK~/>\nA\t1\t2\tW-L> HW\n", r"line 1 \(A 1:1\): MLK~/> is not well-formed"),
        ("A\t1\tMLK/~>\n", "line 1: 3 columns"),
        ("A;1;1;MLK/~>\n", "line 1: columns need tabs"),
    ],
)
def test_misaligned_files_name_the_verse(tmp_path, analyses, message):
    (tmp_path / "text").write_text("A\t1\t1\tMLK>\nA\t1\t2\tWL> HW\n")
    (tmp_path / "analyses").write_text(analyses)
    with pytest.raises(InputError, match=message):
        read_pair(tmp_path / "text", tmp_path / "analyses", SYRIAC)
