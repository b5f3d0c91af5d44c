import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import aegean
from aegean import analysis
from tests.analysis.texts import document, john, tablets

SIGNS = [consonant + vowel for consonant in "dkmnprst" for vowel in "aeio"]


def fits(broken, corpus=None, **options):
    return [row.word for row in analysis.candidates(corpus or tablets(), broken, **options).value]


@pytest.mark.parametrize(
    ("broken", "expected"),
    [
        ("KU-[.]-RO", ["KU-MA-RO", "KU-PA-RO"]),
        ("KU-[PA]-RO", ["KU-MA-RO", "KU-PA-RO"]),
        ("KU-•-RO", ["KU-MA-RO", "KU-PA-RO"]),
        ("KU-[---]-RO", ["KU-MA-RO", "KU-PA-RO", "KU-RO"]),
        ("]KI-RO", ["KI-RO"]),
        ("]-KI-RO", []),
        ("KU-PA-[", ["KU-PA-RO"]),
        ("]ṂẠ[", ["KU-MA-RO"]),
        ("]*301[", ["A-TA-I-*301-WA-JA"]),
    ],
)
def test_candidates_fit_the_break(broken, expected):
    assert fits(broken) == expected


def test_candidates_for_greek_and_not_from_restorations():
    stone = document("λόγος λόγους λό[φ]ος λόχος")
    assert fits("λο[.]ος", stone) == ["λόγος", "λόχος"]
    assert fits("]γους", stone) == ["λόγους"]


def test_the_words_own_site_comes_first():
    corpus = [*tablets(), document("KU-PA-RO KU-PA-RO", "lineara", site="Khania")]
    assert fits("KU-[.]-RO", corpus) == ["KU-PA-RO", "KU-MA-RO"]
    assert fits("KU-[.]-RO", corpus, on=tablets().get("B 1")) == ["KU-MA-RO", "KU-PA-RO"]


def test_every_broken_word_of_a_document_can_be_tried():
    rows = analysis.candidates(tablets(), on=tablets().get("B1")).value
    assert [row[:3] for row in rows] == [("KU-PA-[", "KU-PA-RO", 2)]
    with pytest.raises(aegean.AegeanError, match="shows no break"):
        fits("KU-RO")


def test_near_sounds_cost_less_than_far_ones():
    costs = [
        analysis.distance("pa-ro", other).value for other in ("PA-RO", "ba-ro", "ta-ro", "sa-ro")
    ]
    assert costs == [0, 0.2 / 4, 0.5 / 4, 1 / 4]
    assert analysis.distance("pa-ro", "ba-ro", analysis.Weights(same_class=1)).value == 1 / 4
    assert analysis.distance("a3-ka", "αἶκα").value == 0
    assert str(analysis.align("ko-no-so", "Κνωσός").value) == "k o/· n o s o ·/s (distance 0.33)"


WORDS = st.lists(st.sampled_from([*SIGNS, "*56"]), max_size=4).map(lambda s: "-".join(["a", *s]))


@given(WORDS, WORDS)
def test_an_alignment_spells_both_words_and_its_distance_is_symmetric(a, b):
    found = analysis.align(a, b).value
    assert ["".join(side) for side in zip(*found.pairs, strict=True)] == [
        word.replace("-", "") for word in (a, b)
    ]
    assert 0 <= found.distance == pytest.approx(analysis.distance(b, a).value)
    assert found.distance <= 1


def test_similar_words_across_scripts():
    assert analysis.similar(tablets(), "κύπαρος").value[0].word == "KU-PA-RO"
    with pytest.raises(aegean.AegeanError, match="no known sounds"):
        analysis.distance("102-025", "pa-ro")


def vocabulary(suffix):
    chance = random.Random(1)
    words = ["-".join(chance.choices(SIGNS, k=chance.choice([2, 3, 4]))) for _ in range(400)]
    return document(" ".join([*words, *(word + suffix for word in words[:40])]), "linearb")


def test_a_planted_suffix_stands_out_from_the_baseline_and_noise_does_not():
    rows = analysis.affixes(vocabulary("-qe")).value
    assert [(row.affix, row.pairs) for row in rows if row.q < 0.05] == [("-qe", 40)]
    assert rows[0].shuffled < 15
    assert not [row for row in analysis.affixes(vocabulary("")).value if row.q < 0.05]


def test_planted_families_are_rare_in_shuffled_words():
    rows = analysis.families(vocabulary("-qe")).value
    assert rows[0].words.endswith("-qe")
    assert rows[0].found > 10 * rows[0].shuffled
    assert rows == analysis.families(vocabulary("-qe")).value
    noise = analysis.families(vocabulary("")).value[-1]
    assert noise.found < 2 * noise.shuffled


def test_tablet_structure():
    kinds = {row.document: (row.kind, row.shape) for row in analysis.structure(tablets()).value}
    assert kinds["A 1"] == ("account", "WL / WN / WN / WN")
    assert (kinds["B 1"], kinds["C 1"]) == (("text", "WWW"), ("record", "WN"))
    roles = [line.role for line in analysis.line_roles(tablets().get("A 1")).value]
    assert roles == ["heading", "entry", "entry", "total"]
    with pytest.raises(aegean.AegeanError, match="syllabic"):
        analysis.structure(john())


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("candidates", ["KU-["]),
        ("similar", ["ku-ro"]),
        ("affixes", []),
        ("families", []),
        ("structure", []),
    ],
)
def test_every_interpretation_is_labelled_and_traced(name, arguments):
    result = getattr(aegean.get_script("lineara"), name)(tablets(), *arguments)
    assert result.exploratory
    assert str(result).startswith("[EXPLORATORY ")
    assert result.facts[0].text in result.trace()


def test_the_known_enclitics_of_linear_b_are_recovered(mirror):
    rows = analysis.affixes(aegean.load("linearb")).value
    assert {"-qe", "-de"} <= {row.affix for row in rows[:5] if row.q < 0.01}
