import pytest
from hypothesis import given
from hypothesis import strategies as st

from aegean import get_script
from aegean.errors import DataError
from aegean.greek.morphology import store
from aegean.greek.morphology.lexicon import PATH
from aegean.letters import bare
from aegean.train.greek.lexicon.corpus import Sighting
from aegean.train.greek.lexicon.dictionary import Heading
from aegean.train.greek.lexicon.headwords import learn


@given(st.dictionaries(st.text("αάἀΑβσς", min_size=1, max_size=4), st.text("xy ", max_size=400)))
def test_the_store_gives_back_its_rows(tmp_path_factory, rows):
    path, common = tmp_path_factory.getbasetemp() / "store.bin", list(rows)[::2]
    store.write_store(path, {"table": rows.items()}, {}, common={"table": common})
    table = store.read_store(path)[0]["table"]
    assert dict(table) == rows and table.get("γ") is None
    for word, value in rows.items():
        assert table.get(word) == value
        assert table.common(word) == (value if word in common else "")
        assert table.get(f"{word}\ud800") is None and table.like(f"{bare(word)}γ") == []
        assert [word, value] in table.like(bare(word))


def test_another_version_of_the_format_is_refused(tmp_path):
    (tmp_path / "lexicon.bin").write_bytes(b"aegean-lexicon 1\n")
    with pytest.raises(DataError, match="aegean-lexicon 2"):
        store.read_store(tmp_path / "lexicon.bin")


def test_the_lexicon_stays_small():
    assert PATH.stat().st_size < 9_000_000


def test_headwords_are_a_capability():
    headwords = get_script("greek").headwords()
    assert headwords["καί"] > headwords["λόγος"] > 0
    assert "λόγου" not in headwords


def test_the_builder_learns_stems_and_drops_a_machines_inventions():
    vocabulary = learn(
        [
            Sighting("ὄρτυγος", "ὄρτυξ", "n-s---mg-", 3, 0),
            Sighting("ἤστραψε", "ἀστράπτω", "v3saia---", 3, 0),
            Sighting("ἐσάλπιγξε", "σαλπίζω", "v3saia---", 2, 0),
            Sighting("σαλπίγξαι", "σαλπίζω", "v--ana---", 1, 0),
            Sighting("βλίτυρον", "βλίτυρος", "n-s---ma-", 0, 2),
        ],
        [Heading("σαλπίζω", "v")],
    )
    assert vocabulary.nominals["ὄρτυξ"][0].stem.endswith("τυγ")
    aorists = [p.stem for p in vocabulary.parts["σαλπίζω"] if p.slot == "aorist" and p.attic]
    assert aorists == ["σαλπιγξ"]
    assert "βλίτυρος" not in vocabulary.counts
