import pytest
from hypothesis import given
from hypothesis import strategies as st

from aegean import cypriot, cyprominoan, lineara, linearb
from aegean.errors import AegeanError

MODULES = [lineara, linearb, cypriot, cyprominoan]
PIECES = [
    *"[]⟦⟧⌞⌟<>'?-+•,/|.:;* \n\r\t\u0323\u200b\U0001076b½¹²ˣ𐀀𐂇𐂧𐄈𐄁𐄼𐘇𐙉𐝃𐠞𒾐é",
    *[
        "ko",
        "wa",
        "KU",
        "RO",
        "A",
        "E",
        "J",
        "TELA",
        "OVIS",
        "m",
        "VIR",
        "T",
        "V",
        "1",
        "25",
        "102",
        "vac.",
        "v.",
        "to-so",
        "KU-RO",
        "1/2",
        "PY",
        "HT",
        ".1",
    ],
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=25).map("".join) | st.text(max_size=30)


def described(module, text):
    return [(token.form, token.kind, token.status) for token in module.tokenize(text)]


@pytest.mark.parametrize("module", MODULES)
@given(TEXTS)
def test_tokens_cover_the_text(module, text):
    tokens = module.tokenize(text, offset=7)
    assert all(text[token.start - 7 : token.end - 7] == token.text for token in tokens)
    assert "".join("".join(token.text for token in tokens).split()) == "".join(text.split())


@pytest.mark.parametrize("module", MODULES)
@given(TEXTS)
def test_odd_text_gives_a_result_or_our_error(module, text):
    for name in {"to_glyphs", "transliterate", "sign_numbers", "balance"} & set(dir(module)):
        try:
            assert isinstance(getattr(module, name)(text), str | list)
        except AegeanError as error:
            assert "\n" not in str(error)


@pytest.mark.parametrize(
    ("text", "form", "status", "broken"),
    [
        ("ko-to-na", "ko-to-na", "certain", None),
        ("a₃-ke-u", "a3-ke-u", "certain", None),
        ("TO‑SO", "to-so", "certain", None),
        ("ḳọ-wa", "ko-wa", "unclear", None),
        ("k\u0323o\u0323-wa", "ko-wa", "unclear", None),
        ("ṛụ-ki-to", "ru-ki-to", "unclear", None),
        ("i-qi-ja?", "i-qi-ja", "unclear", None),
        ("]ri-jo", "ri-jo", "unclear", "left"),
        ("]-ke-me-[", "ke-me", "unclear", "both"),
        ("ko-]to-na", "ko-to-na", "restored", None),
        ("o[-pi-me-]ne[", "o-pi-me-ne", "restored", "right"),
        ("wa-du-[•]-to", "wa-du-•-to", "lost", None),
        ("wa-du-[.]-to", "wa-du-•-to", "lost", None),
        ("𐀡𐀕[", "po-me", "unclear", "right"),
        ("OVIS[:m", "OVIS:m", "restored", None),
        ("* 209 VAS + A", "*209VAS+A", "certain", None),
        ("[1]8", "18", "restored", None),
    ],
)
def test_edition_marks(text, form, status, broken):
    (token,) = linearb.tokenize(text)
    assert (token.form, token.status, token.get("break")) == (form, status, broken)


def test_spans_say_which_signs_are_damaged():
    (token,) = linearb.tokenize("ko-]ṭọ-na")
    spans = [(token.form[span.start : span.end], span.status) for span in token.spans]
    assert spans == [("ko", "restored"), ("to", "unclear")]


def test_a_line_of_linear_b():
    assert described(linearb, ".1 pa-ro, o KO T 2 X vac. inf. mut.") == [
        (".1", "label", "certain"),
        ("pa-ro", "word", "certain"),
        (",", "punct", "certain"),
        ("o", "word", "certain"),
        ("KO", "logogram", "certain"),
        ("T", "symbol", "certain"),
        ("2", "numeral", "certain"),
        ("X", "symbol", "certain"),
        ("vac.", "editorial", "certain"),
        ("inf.", "editorial", "certain"),
        ("mut.", "editorial", "lost"),
    ]


def test_lines_have_their_own_numbers_or_are_counted():
    text = "PY Ta 641\r\nko-wo\r\n\r\nko-wa\r\n .3a ko-wo\n.B ko-wa"
    assert [t.ref for t in linearb.tokenize(text) if t.kind == "word"] == ["1", "2", "3a", "B"]


def test_erasures_are_marked_and_divide_numbers():
    tokens = linearb.tokenize("VIR 1⟦5⟧ ⟦ko-wo\nko-wa⟧ 2")
    assert [token.form for token in tokens if not token.get("erased")] == ["VIR", "1", "2"]


def test_only_mycenologists_restore_beyond_an_open_bracket():
    assert linearb.tokenize("VIR[ 1")[-1].status == "restored"
    assert lineara.tokenize("GRA[ 1")[-1].status == "certain"
    assert {t.status for t in cypriot.tokenize("[pa-si-le-u-se ka-se to-i]")} == {"restored"}


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("GRA 8 E", "numeral"),
        ("GRA JE", "numeral"),
        ("GRA 2 EF", "numeral"),
        ("GRA 2 𐘡", "logogram"),
        ("GRA 2 KA", "logogram"),
        ("GRA 2 DE", "logogram"),
        ("GRA 2\nE", "logogram"),
    ],
)
def test_linear_a_letters_are_fractions_only_at_the_end_of_a_quantity(text, kind):
    assert lineara.tokenize(text)[-1].kind == kind


def test_a_siglum_that_is_also_a_sign_heads_only_a_text():
    assert lineara.tokenize("ZA 8\nKI-RA 2")[0].kind == "label"
    assert described(lineara, "KI-RA 2\nZA 8")[-1] == ("8", "numeral", "certain")


def test_a_cypriot_word_runs_over_the_end_of_a_line():
    tokens = cypriot.tokenize("o-na-si-\nlo-i | ka-se")
    assert [(t.form, t.ref) for t in tokens] == [("o-na-si-lo-i", "1"), ("|", "2"), ("ka-se", "2")]


def test_cypro_minoan_words_are_sign_numbers():
    assert [token.form for token in cyprominoan.tokenize("102-25-87 | CM004")] == [
        "102-025-087",
        "|",
        "004",
    ]


@pytest.mark.parametrize("module", [lineara, linearb, cypriot])
@pytest.mark.parametrize("text", ["ka-te . te-ro .", "ka-te. te-ro.", "ka-te .\nte-ro .\n"])
def test_a_full_stop_divides_words(module, text):
    assert [token.kind for token in module.tokenize(text)] == ["word", "punct"] * 2


@pytest.mark.parametrize("gap", [". . .", "...", "…"])
def test_a_row_of_dots_is_a_gap(gap):
    assert [token.status for token in linearb.tokenize(f"ka-te {gap} te-ro")][1:-1] == ["lost"]
