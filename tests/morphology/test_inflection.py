import pytest
from hypothesis import given
from hypothesis import strategies as st

from aegean import greek
from aegean.errors import InputError, UnknownNameError
from aegean.greek.morphology import dictionary_form, inflections
from aegean.greek.morphology.analysis import FEATURES
from aegean.greek.morphology.lexicon import shipped
from aegean.greek.morphology.parser import Parser
from aegean.letters import bare

NAMES = {value: name for name, (_, values) in FEATURES.items() for value in values.values()}

CELLS = """
λύω aor act inf = λῦσαι
λύω aor act opt 3 sg = λύσειε λύσειεν λύσαι
λύω perf mp inf = λελύσθαι
παιδεύω pres act part nom sg neut = παιδεῦον
τιμάω pres act inf = τιμᾶν
δηλόω pres act subj 2 sg = δηλοῖς
πλέω pres act ind 1 pl = πλέομεν
ζάω pres act ind 3 sg = ζῇ
γράφω perf mp ind 3 sg = γέγραπται
στέλλω plup mp ind 3 sg = ἔσταλτο
ἀπάγω impf act ind 2 sg = ἀπῆγες
προστίθημι aor act imp 2 sg = πρόσθες
ἀφίημι aor act ind 1 sg = ἀφῆκα
ἀποδίδωμι aor act inf = ἀποδοῦναι
συλλαμβάνω aor act ind 1 sg = συνέλαβον
ἔρχομαι aor act imp 2 sg = ἐλθέ
ἀπέρχομαι aor act imp 2 sg = ἄπελθε
εἰμί fut mid ind 3 sg = ἔσται
οἶδα perf act ind 2 pl = ἴστε
ἄνθρωπος gen sg = ἀνθρώπου
πολίτης nom pl = πολῖται
θάλασσα gen pl = θαλασσῶν
πόλις gen sg = πόλεως
νύξ dat pl = νυξί νυξίν
λέων dat pl = λέουσι λέουσιν
χάρις acc sg = χάριν
γένος nom pl = γένη
Σωκράτης voc sg = Σώκρατες
Ἀθῆναι gen pl = Ἀθηνῶν
δίκαιος gen pl fem = δικαίων
ἄδικος nom sg fem = ἄδικος
εὐδαίμων nom sg neut = εὔδαιμον
σοφός nom sg masc comp = σοφώτερος
οὗτος nom pl fem = αὗται
αὐτός acc sg neut = αὐτό
δεσπότης voc sg = δέσποτα
ἀδελφός voc sg masc = ἄδελφε
σωτήρ voc sg = σῶτερ
Ἀθηναῖος nom sg fem = Ἀθηναία
γάλα dat sg = γάλακτι
ὄναρ gen sg =
θάλαττα gen sg = θαλάττης
γλῶττα gen pl = γλωττῶν
ἀπαλλάττω pres act inf = ἀπαλλάττειν
θνήσκω fut ind 1 sg = θανοῦμαι
ἀποθνήσκω fut ind 1 sg = ἀποθανοῦμαι
ἕπομαι aor ind 1 sg = ἑσπόμην
εἶμι fut ind 1 sg =
δεῖ fut ind = δεήσει
συλλέγω aor act ind 1 sg = συνέλεξα
"""


@pytest.mark.parametrize("line", CELLS.strip().splitlines())
def test_cells(line):
    (lemma, *values), forms = (half.split() for half in line.split("="))
    assert greek.inflect(lemma, **{NAMES[value]: value for value in values}) == forms


def test_features_may_be_named_as_grammars_and_ud_name_them():
    assert greek.inflect("λογος", case="Genitive", number="Plur") == ["λόγων"]
    assert greek.inflect("λύω", tense="imperfect", voice="passive", person=1, number="sg") == [
        "ἐλυόμην"
    ]


def test_dialect_forms_come_on_request():
    assert "λόγοιο" in greek.inflect("λόγος", case="gen", number="sg", dialects=True)


def test_an_unknown_lemma_inflects_as_a_marked_guess():
    rows = inflections("βλιτυρίζω", tense="aor", voice="act", mood="inf")
    assert [(row.form, row.analysis.lemma_certain) for row in rows] == [("βλιτυρίσαι", False)]


def test_a_dental_shows_in_the_third_plural_of_the_perfect_middle():
    cell = {"tense": "perf", "voice": "mp", "mood": "ind", "person": 3, "number": "pl"}
    assert greek.inflect("πείθω", **cell)[2:] == ["πεπείθαται"]
    assert greek.inflect("σκευάζω", **cell)[2:] == ["ἐσκευάδαται"]
    assert greek.inflect("τελέω", **cell) == ["τετελεσμένοι εἰσί", "τετελεσμένοι εἰσίν"]


def test_a_part_that_only_the_rules_give_is_a_marked_guess():
    rows = inflections("ἀτρεμέω", mood="inf", voice="act")
    certain = {row.analysis.tense: row.analysis.lemma_certain for row in rows}
    assert certain["pres"] and not certain["perf"]


def test_a_listed_compound_keeps_its_rank():
    assert greek.lemmas("ἀπέθανον")[0] == "ἀποθνῄσκω"


def test_headwords_are_words():
    assert not {"Κμ", "Αβ", "Α"} & set(shipped().headwords)


def test_bad_requests_say_what_is_wrong():
    with pytest.raises(InputError, match="a form of λύω"):
        greek.inflect("ἔλυσαν")
    with pytest.raises(UnknownNameError, match="choose from"):
        greek.inflect("λύω", tense="past")
    for lemma in ("", "luo", "βλιτυριζω"):
        with pytest.raises(InputError, match="cannot inflect"):
            greek.inflect(lemma)


LEMMAS = "λύω τιμάω ποιέω δηλόω φαίνω πέμπω ἵστημι ἀφίημι παρέχω πάρειμι δείκνυμι ἡδύς φύλαξ ἀληθής"


@given(st.sampled_from(LEMMAS.split()), st.integers(0, 10_000))
def test_analysis_undoes_inflection(lemma, number):
    """This fails too if the endings change and the lexicon's index of them is not rebuilt."""
    rows = [
        row for row in inflections(lemma) if " " not in row.form and row.analysis.tense != "futperf"
    ]
    form, analysis = rows[number % len(rows)]
    found = [(p.form, p.lemma, p.tag) for p in Parser(shipped()).parses(bare(form))]
    assert (form, lemma, analysis.xpos) in found


@pytest.mark.parametrize(
    "expected",
    [
        "ἀνήρ, ἀνδρός, ὁ",
        "σῶμα, σώματος, τό",
        "σοφός, σοφή, σοφόν",
        "ἀληθής, ἀληθές",
        "οὗτος, αὕτη, τοῦτο",
        "λαμβάνω, λήψομαι, ἔλαβον, εἴληφα, εἴλημμαι, ἐλήφθην",
        "ἀποβάλλω, ἀποβαλῶ, ἀπέβαλον, ἀποβέβληκα, ἀπεβλήθην",
        "δίδωμι, δώσω, ἔδωκα, δέδωκα, δέδομαι, ἐδόθην",
        "τίθημι, θήσω, ἔθηκα, τέθηκα or τέθεικα, τέθειμαι, ἐτέθην",
        "ἵημι, ἥσω, ἧκα, εἷκα, εἷμαι, εἵθην",
        "ἀφίημι, ἀφήσω, ἀφῆκα, ἀφεῖκα, ἀφεῖμαι, ἀφείθην",
        "εἶμι",
        "οἴομαι, οἰήσομαι, ᾠήθην",
        "δέομαι, δεήσομαι, δεδέημαι, ἐδεήθην",
        "ἕπομαι, ἕψομαι, ἑσπόμην",
        "δεῖ, δεήσει, ἐδέησε",
        "διαλέγω, διαλέξω, διέλεξα, διείλεγμαι, διελέχθην",
        "διαλέγομαι, διαλέξομαι, διείλεγμαι, διελέχθην",
        "ἀποθνῄσκω, ἀποθανοῦμαι, ἀπέθανον, τέθνηκα",
        "γάλα, γάλακτος, τό",
        "δόρυ, δόρατος, τό",
        "τμῆμα, τμήματος, τό",
        "θάλαττα, θαλάττης, ἡ",
        "Αἴγυπτος, Αἰγύπτου, ἡ",
        "ὄναρ, τό",
        "Ἀθηναῖος, Ἀθηναία, Ἀθηναῖον",
        "χρύσεος, χρυσέα, χρύσεον",
        "ἔνιοι, ἔνιαι, ἔνια",
        "τριάκοντα",
        "ἑκατόν",
        "ὁστισοῦν",
        "σφεῖς",
        "εἰς",
        "οὖν",
        "ἐάν",
        "καί",
        "βλιτυρίζω",
    ],
)
def test_dictionary_forms(expected):
    assert dictionary_form(expected.partition(",")[0]) == expected


def test_the_command_prints_grids_or_rows(cli):
    grids = cli("greek", "inflect", "λύω", "--to", "table").stdout
    assert "aor pass part" in grids and "λύουσι(ν)" in grids
    assert "by rule" not in grids
    assert "perf act (by rule" in cli("greek", "inflect", "ἀτρεμέω", "--to", "table").stdout
    rows = cli("greek", "inflect", "λόγος", "--case", "dat", "--number", "pl").stdout.splitlines()
    assert [row.split("\t")[0] for row in rows] == ["form", "λόγοις"]
    assert cli("greek", "inflect", "λόγος", "--tense", "aor").returncode == 1


def test_any_headword_has_a_dictionary_form_that_starts_with_it():
    for lemma in list(shipped().headwords)[::97]:
        assert dictionary_form(lemma).partition(",")[0] == lemma
