import pytest

import aegean
from aegean import greek
from aegean.errors import DataError, UnknownNameError
from aegean.sources import is_corpus_id


def test_every_edition_is_listed_and_is_a_corpus_id():
    editions = greek.catalog()
    assert len(editions) == 1420
    assert all(is_corpus_id(name) for each in editions for name in (each.id, each.urn))


@pytest.mark.parametrize(
    ("typed", "id"),
    [
        ("iliad", "tlg0012.tlg001"),
        ("Homer's Odyssey", "tlg0012.tlg002"),
        ("Ἰλιάς", "tlg0012.tlg001"),
        ("Ὀδύσσεια", "tlg0012.tlg002"),
        ("Hom. Il.", "tlg0012.tlg001"),
        ("illiad", "tlg0012.tlg001"),
        ("Soph. Ant.", "tlg0011.tlg002"),
        ("Oedipus Rex", "tlg0011.tlg004"),
        ("Thukydides", "tlg0003.tlg001"),
        ("Θουκυδίδης", "tlg0003.tlg001"),
        ("Herodotos", "tlg0016.tlg001"),
        ("Aischylos Agamemnon", "tlg0085.tlg005"),
        ("Platon Symposion", "tlg0059.tlg011"),
        ("plato the republic", "tlg0059.tlg030"),
        ("Xenophn Anabasis", "tlg0032.tlg006"),
        ("Shield of Heracles", "tlg0020.tlg003"),
        ("urn:cts:greekLit:tlg0011.tlg002", "tlg0011.tlg002"),
    ],
)
def test_the_best_match_comes_first(typed, id):
    assert greek.catalog(typed)[0].id == id


def test_author_and_title_are_searched_apart():
    assert {each.author for each in greek.catalog(author="plato")} == {"Plato"}
    assert {each.author for each in greek.catalog(title="Symposium")} >= {"Plato", "Xenophon"}
    assert greek.catalog("qqqq") == greek.catalog("?!") == []


def test_the_command(cli):
    assert cli("greek", "catalog", "sophocles", "ajax").stdout.splitlines()[1:] == [
        "tlg0011.tlg003\tSophocles\tAjax\ttlg0011.tlg003.perseus-grc2"
    ]


@pytest.mark.parametrize(
    ("work", "message"),
    [
        ("tlg0012.tlg999", "aegean greek catalog"),
        ("Symposium", "tlg0059.tlg011"),
        ("Homer", "Iliad"),
    ],
)
def test_a_work_is_never_guessed(work, message):
    with pytest.raises(UnknownNameError, match=message):
        greek.load_work(work)


def test_with_no_network_the_error_names_the_way_out():
    with pytest.raises(DataError, match=r"perseus.*AEGEAN_MIRROR"):
        greek.load_work("tlg0012.tlg001")


def test_the_samples_need_no_download():
    samples = aegean.load("greek")
    iliad = samples.get("iliad-1.1")
    assert len(samples) == 5
    assert [word.text for word in iliad.words] == ["μῆνιν", "ἄειδε", "θεὰ", "Πηληϊάδεω", "Ἀχιλῆος"]
    assert (iliad.meta.scribe, iliad.meta.period) == ("Homer", "Archaic (epic)")
    assert dict(samples.word_frequencies())["λόγος"] == 2
