import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from lxml import etree

import aegean
from aegean.formats import leiden


def epidoc(edition):
    return f"""<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>
    <div type="edition" xml:lang="grc"><ab>{edition}</ab></div>
    <div type="edition" subtype="transliteration"><ab><lb n="1"/>again</ab></div>
    <div type="translation"><p>To the god.</p></div></body></text></TEI>"""


STONE = epidoc("""
    <lb n="1"/><name>Ἀρίστω<unclear>ν</unclear></name> ἀν<supplied reason="lost">έ</supplied>
    <lb n="2" break="no"/><supplied reason="lost">θηκε <gap reason="lost" quantity="3"
      unit="character"/> τῷ</supplied> <del>θεῷ</del><note>so Kaibel</note>
    <lb n="3"/><expan><abbr>ἔτ</abbr><ex>η</ex></expan> <num>λ</num><g type="interpunct"/>
      κα<supplied reason="omitted">ὶ</supplied> ἀν<surplus>ν</surplus>ήρ
      δ<subst><del>α</del><add>έ</add></subst>""")


def test_each_token_has_its_status(read):
    (document,) = read("stone.xml", STONE)
    assert [f"{t.ref} {t.form} {t.kind} {t.status}" for t in document.tokens] == [
        "1 Ἀρίστων word unclear",
        "1 ἀνέθηκε word restored",
        "2 [...] editorial lost",
        "2 τῷ word restored",
        "2 θεῷ word certain",
        "3 ἔτη word certain",
        "3 λ numeral certain",
        "3 · symbol certain",
        "3 καὶ word restored",
        "3 ἀνήρ word certain",
        "3 δέ word certain",
    ]
    assert [(span.start, span.end) for span in document.tokens[1].spans] == [(2, 7)]


def test_it_is_shown_in_leiden(read):
    assert list(leiden.lines(read("stone.xml", STONE)[0])) == [
        ("1", "Ἀρίστων̣ ἀν[έ]-"),
        ("2", "[θηκε ... τῷ] ⟦θεῷ⟧"),
        ("3", "ἔτ(η) λ· κα⟨ὶ⟩ ἀν{ν}ήρ δέ"),
    ]


def test_plain_text_keeps_the_damage(read, written):
    documents = read("stone.xml", STONE)
    (back,) = read("stone.txt", written(documents, "text"))
    assert [(w.form, w.status) for w in back.words[:4]] == [
        (w.form, w.status) for w in documents[0].words[:4]
    ]


def test_parts_and_columns_are_in_the_reference(read):
    parts = """</ab><div type="textpart" n="a"><ab><cb n="2"/><lb n="1"/>θεός</ab></div>
    <div type="textpart" n="b"><ab><lb n="1"/>τύχη</ab></div><ab>"""
    assert [token.ref for token in read("a.xml", epidoc(parts))[0].tokens] == ["a.2.1", "b.1"]


def test_pasted_leiden_becomes_markup(read, written):
    output = written(read("a.txt", "ἀνέ[θη-\nκε τῷ] ⟦τοῦ θεοῦ⟧ [c.5]"), "epidoc")
    assert '<lb n="2" break="no"/><supplied reason="lost">κε</supplied></w>' in output
    assert '<del rend="erasure">θεοῦ</del>' in output
    assert '<gap reason="lost" quantity="5" unit="character" precision="low"/>' in output


def test_a_lacuna_stays_as_its_edition_prints_it(read, written):
    (back,) = read("b.xml", written(read("a.txt", "θεός [- - -] τύχη"), "epidoc"))
    assert (back.tokens[1].text, back.tokens[1].status) == ("[- - -]", "lost")


WRAPS = ["supplied reason='lost'", "supplied reason='omitted'", "unclear", "del", "ex", "w", "num"]
LEAVES = ["θε", "ός", "Κ", "ab", " ", " ", ",", "<lb/>", "<lb break='no'/>", "<gap reason='lost'/>"]
MARKUP = st.recursive(
    st.lists(st.sampled_from(LEAVES), min_size=1, max_size=5).map("".join),
    lambda inner: (
        st.lists(inner, max_size=4).map("".join)
        | st.builds(
            lambda tag, text: f"<{tag}>{text}</{tag.split()[0]}>", st.sampled_from(WRAPS), inner
        )
    ),
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(MARKUP)
def test_any_markup_survives_a_round_trip(read, written, markup):
    def readings(documents):
        return [(t.text, t.kind, t.ref, t.status, t.spans) for d in documents for t in d.tokens]

    documents = read("a.xml", epidoc(f"<lb n='1'/>{markup}"))
    assert readings(read("b.xml", written(documents, "epidoc"))) == readings(documents)


@pytest.fixture
def inscriptions(mirror):
    (folder,) = mirror.glob("ISicily/ISicily/*/inscriptions")
    return folder


@pytest.mark.parametrize("format", ["json", "epidoc"])
def test_real_inscriptions_survive_a_round_trip(inscriptions, read, written, format):
    documents = aegean.read(inscriptions).documents
    assert len(documents) == 120
    assert {token.status for each in documents for token in each.tokens} == set(
        aegean.ReadingStatus
    )
    assert read("back", written(documents, format), format=format) == documents


def test_our_epidoc_is_valid(inscriptions, read, written):
    schema = etree.RelaxNG(etree.parse(inscriptions / "tei-epidoc.rng"))
    pasted = aegean.Pipeline.default("greek", "rules")(
        read("a.txt", "5 ἀνέ[θη-\nκε] ιβʹ [..] et.")[0]
    )
    tablets = aegean.load("lineara").documents[:20]
    for documents in ([pasted], tablets, aegean.read(inscriptions).documents):
        schema.assertValid(etree.fromstring(written(documents, "epidoc").encode()))
