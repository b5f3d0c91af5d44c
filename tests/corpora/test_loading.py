import re

import pytest
from lxml import etree

import aegean
from aegean import greek
from aegean.errors import UnknownNameError
from aegean.greek.corpora.robinson import universal
from aegean.greek.syntax import load_gold_trees


def test_the_iliad_has_its_books_and_their_first_and_last_lines(mirror):
    iliad = greek.load_work("tlg0012.tlg001")
    (path,) = mirror.glob("PerseusDL/canonical-greekLit/*/data/tlg0012/tlg001/tlg*.xml")
    sources = etree.parse(path).iterfind(".//{*}div[@subtype='Book']")
    for number, (book, source) in enumerate(zip(iliad, sources, strict=True), 1):
        lines, expected = book.text.splitlines(), source.findall(".//{*}l")
        last = expected[-1].get("n")
        assert (book.tokens[0].ref, book.tokens[-1].ref) == (f"{number}.1", f"{number}.{last}")
        for place in (0, -1):
            assert lines[place].split() == "".join(expected[place].itertext()).split()
    assert (len(iliad), iliad.documents[0].tokens[-1].ref) == (24, "1.611")
    assert iliad.documents[-1].text.endswith("τάφον Ἕκτορος ἱπποδάμοιο.\n")


def test_every_edition_in_the_mirror_loads_as_cited_greek(mirror):
    paths = list(mirror.glob("*/*/*/data/tlg*/tlg*/tlg*.xml"))
    assert len(paths) >= 20
    for path in paths:
        tokens = [token for document in greek.load_work(path.stem) for token in document.tokens]
        assert sum(token.kind == "foreign" for token in tokens) < len(tokens) / 50, path.name
        assert all(token.ref for token in tokens), path.name


@pytest.mark.parametrize(
    ("work", "opening", "subset"),
    [
        ("Antigone 450-2", "οὐ γάρ τί μοι Ζεὺς", "450-452"),
        ("tlg0059.tlg002:17a-c", "ὅτι μὲν ὑμεῖς", "17a-17c"),
        ("urn:cts:greekLit:tlg0031.tlg004.perseus-grc2:3.16", "Οὕτως γὰρ ἠγάπησεν", "3.16"),
        ("tlg0086.tlg010:1094a", "πᾶσα τέχνη", "1094a.1-1094a.25"),
        ("tlg2003.tlg004:240b", "ἧς σοί γε", "240b"),
    ],
)
def test_a_passage_is_cited_exactly(mirror, work, opening, subset):
    corpus = greek.load_work(work)
    assert corpus.documents[0].text.startswith(opening)
    assert re.search(rf"urn:cts.* Version \w{{40}}.* Subset: {subset}\.$", corpus.cite())


def test_a_command_takes_a_work(mirror, cli):
    output = cli("greek", "annotate", "tlg0011.tlg002:1", "--backend", "rules").stdout
    assert "# text = ὦ κοινὸν αὐτάδελφον Ἰσμήνης κάρα," in output
    assert "# aegean.subset = 1" in output


def test_the_new_testament_is_whole(mirror):
    books = greek.load_nt()
    assert (len(books), sum(len(book.words) for book in books)) == (27, 137_779)
    assert all(book.between(t.start, t.end) == t.text for book in books for t in book.tokens)


def test_a_verse_has_its_gold_annotation(mirror):
    (verse,) = greek.load_nt("Jn", ref="1:1")
    word = verse.words[1]
    assert (word.text, word.lemma, word.xpos, word.get("Strong")) == (
        "ἀρχῇ",
        "ἀρχή",
        "N-DSF",
        "746",
    )
    assert (len(verse.words), word.ref) == (17, "1.1")
    assert aegean.load("nt:I Cor 13").cite().endswith("Subset: 1 Corinthians; 13.1-13.13.")


def test_an_ambiguous_book_is_refused():
    with pytest.raises(UnknownNameError, match="James, John, Jude"):
        greek.load_nt("J")


@pytest.mark.parametrize(
    ("code", "lemma", "expected"),
    [
        ("N-GSM", "Ἰησοῦς", "PROPN Case=Gen|Gender=Masc|Number=Sing"),
        ("N-PRI", "Δαυίδ", "PROPN _"),
        (
            "V-2AAI-3S",
            "λέγω",
            "VERB Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin|Voice=Act",
        ),
        ("V-PNN", "ἔρχομαι", "VERB Tense=Pres|VerbForm=Inf|Voice=Mid"),
        (
            "V-APP-NPF",
            "λύω",
            "VERB Case=Nom|Gender=Fem|Number=Plur|Tense=Past|VerbForm=Part|Voice=Pass",
        ),
        ("S-1PASF", "ἡμέτερος", "PRON Case=Acc|Gender=Fem|Number=Sing|Person=1"),
        ("A-NSN-S", "μέγας", "ADJ Case=Nom|Degree=Sup|Gender=Neut|Number=Sing"),
        ("CONJ", "ἵνα", "SCONJ _"),
    ],
)
def test_morphology_codes_in_ud(code, lemma, expected):
    assert " ".join(universal(code, lemma)) == expected


def test_gold_trees(mirror):
    first = load_gold_trees("tlg0011.tlg002")[0]
    assert (first[4].form, first[4].lemma, first[4].upos) == ("κάρα", "κάρα", "NOUN")
    assert first.head_of(2).form == "κάρα"
    assert len(aegean.load("agdt:tlg0540")) == 4
