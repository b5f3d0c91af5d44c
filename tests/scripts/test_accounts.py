from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import aegean
from aegean import lineara, linearb
from aegean.errors import InputError, UnknownNameError
from aegean.linearb.accounts import DRY


def findings(module, text, **options):
    return [check.finding for check in module.balance(text, **options)]


def test_ht_13_is_half_a_unit_out_but_damaged():
    (check,) = lineara.balance(aegean.load("lineara-sample").get("HT13"))
    assert (check.stated, check.computed) == (Fraction(261, 2), 131)
    assert (check.verdict, check.ref) == ("undecidable", "8")
    assert "RE-ZA 5[ ]J[ = 5½" in check.working()
    assert check.exploratory
    assert repr(check).startswith("[EXPLORATORY")
    assert "J = 1/2" in check.trace()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A-DU 2 J\nKU-PA 1 ½\nKU-RO 4", ["balances"]),
        ("a-du 2 1/2 ku-pa 1 ku-ro 4", ["differs by ½"]),
        ("A-DU 27\nJ KU-PA\n1 KU-RO\n28 J", ["balances"]),
        ("A-DU 2\nKU-PA 1[\nKU-RO 4", ["undecidable through damage"]),
        ("A-DU 2\n[ ]\nKU-RO 4", ["undecidable through damage"]),
        ("A-DU 2\u0323\nKU-RO 4", ["undecidable through damage"]),
        ("A-DU 2\nKU-PA [2]\nKU-RO 4", ["undecidable through damage"]),
        ("]A-DU 2\nKU-PA 2\nKU-RO 4", ["balances, though damaged"]),
        ("A-DU 9\n—\nKU-PA 2\nKU-RO 2", ["balances"]),
        ("A-DU 9\nKI-RO •\nKU-PA 2\nKU-RO 2", ["balances"]),
        ("A-DU 2 K KU-PA 1 KU-RO 3 K", ["balances"]),
        ("A-DU 2 K KU-PA 1 K KU-RO 3 B", ["undecidable without a value for B, K"]),
        ("A-DU GRA 2 OLE+U 1 KU-PA GRA 3 OLE+MI 1 KU-RO GRA 5 OLE 3", ["balances", "differs by 1"]),
        ("A-DU 2 KU-RO 2 NI 7", ["balances"]),
        ("A-DU 2 KU-RO 2 KU-PA 3 KU-RO 3 PO-TO-KU-RO 5", ["balances"] * 3),
        ("A-DU 2 KU-RO 2 KU-PA 3 KU-RO 5", ["balances"] * 2),
        ("A-DU 2 PO-TO-KU-RO 2 KU-PA 3 DA-RE 1 PO-TO-KU-RO 4", ["balances"] * 2),
        ("KU-RO 5", ["undecidable: no entries here"]),
        ("HT 1\nA-DU 9\nHT 2\nKU-PA 2\nKU-RO 2", ["balances"]),
    ],
)
def test_linear_a(text, expected):
    assert findings(lineara, text) == expected


def test_fraction_values_can_be_chosen():
    text = "A-DU K KU-PA K KU-RO B"
    assert findings(lineara, text, fractions="corazza") == ["balances"]
    assert findings(lineara, text, fractions="younger") == ["differs by 5/24"]
    assert findings(lineara, text, fractions={"K": "1/6", "B": Fraction(1, 3)}) == ["balances"]
    with pytest.raises(UnknownNameError, match="choose from agreed"):
        lineara.balance(text, fractions="evans")
    with pytest.raises(InputError, match="no value for K"):
        lineara.balance(text, fractions={"K": "1/0"})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a-ko GRA T 6\nko-no GRA T 3 V 6\nto-so GRA 1", ["balances"]),
        ("a-ko OLE S 2\nko-no V 6\nto-so OLE 1", ["balances"]),
        ("a-ko V 9\nko-no V 9\nto-so OLE 1", ["balances"]),
        ("a-ko LANA M 2\nko-no LANA 1 M 1\nto-so LANA 2", ["balances"]),
        ("a-ko 1 AES M 20\nko-no 1 AES M 9 N 2\nto-so-de ka-ko AES L 1", ["differs by N 2"]),
        ("a-ko ROTA ZE 1 MO ROTA 1\nko-no ROTA MO 1\nto-sa ROTA ZE 2", ["balances"]),
        ("a-ko OVIS:m 5 OVIS:f 3 o OVIS:m 9\nto-so OVIS 8", ["balances"]),
        ("a-ko VIR 1 ⟦ko-no VIR 1⟧ pu-ro VIR 2\nto-so VIR 3", ["balances"]),
        (
            "a-ko MUL 1 ko-wa 2\nko-no MUL 2 ko-wa 1\nto-sa MUL 3 ko-wa 4",
            ["balances", "differs by 1"],
        ),
        ("sup. mut.\na-ko VIR 1\nko-no VIR 1\nto-so VIR 3", ["undecidable through damage"]),
        ("a-ko VIR 1\nko-no VIR 1\nto-so VIR 3\ninf. mut.", ["differs by 1"]),
        ("a-ko VIR 1\nko-no VIR[ 1\nto-so VIR 2", ["undecidable through damage"]),
        ("1 a-ko VIR 1\n2 ko-no VIR 1\n3 to-so VIR 2", ["balances"]),
        ("a-ko GRA 1\nko-no GRA 1\npu-ro to-so pe-mo GRA 5", []),
        ("a-ko 1 ko-no 1\nto-so-de ka-ke-we pu-ro 1 ri-jo 1", []),
    ],
)
def test_linear_b(text, expected):
    assert findings(linearb, text) == expected


@given(st.lists(st.integers(1, 2000), min_size=2, max_size=6), st.integers(0, 3))
def test_measures_add_exactly(amounts, error):
    *entries, total = (DRY.write(Fraction(n, 240)) for n in [*amounts, sum(amounts) + error])
    (check,) = linearb.balance("".join(f"a-ko GRA {e}\n" for e in entries) + f"to-so GRA {total}")
    assert check.difference == Fraction(-error, 240)
    assert not check.exploratory


@pytest.mark.parametrize("figure", ["l0", "1,000", "2.5"])
def test_a_figure_that_cannot_be_read_is_an_error(figure):
    with pytest.raises(UnknownNameError, match="line 2"):
        linearb.balance(f"a-ko VIR 1\nko-no VIR {figure}\nto-so VIR 11")


def test_a_tablet_in_another_script_is_refused():
    with pytest.raises(InputError, match="HT 9b is in lineara"):
        linearb.balance(aegean.load("lineara-sample"))


def test_the_linear_a_corpus(mirror):
    corpus = aegean.load("lineara")
    for id, total in [("HT 9b", 24), ("HT 104", 95), ("HT 117a", 10)]:
        (check,) = lineara.balance(corpus.get(id))
        assert (check.stated, check.computed, check.verdict) == (total, total, "balances")
    (check,) = lineara.balance(corpus.get("HT 13"))
    assert (check.stated, check.computed) == (Fraction(261, 2), 131)
    grand = lineara.balance([corpus.get("HT 122a"), corpus.get("HT 122b")])[-1]
    assert [entry.amount for entry in grand.entries] == [31, 1, 65]
    assert lineara.balance(corpus.get("ZA 15b"))[0].verdict == "undecidable"
    with pytest.raises(InputError, match="leaves out its numbers"):
        lineara.balance(aegean.load("sigla"))


def test_the_linear_b_corpus(mirror):
    checks = linearb.balance(aegean.load("linearb"))
    found = {check.document: check.finding for check in checks}
    assert found["PY Jn 658"] == "differs by L 1"
    assert Counter(check.verdict for check in checks if check.document == "TH Ft 140") == {
        "balances": 1,
        "differs": 1,
    }
    assert "PY Vn 10" not in found
