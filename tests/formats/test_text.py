import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import aegean
from aegean.corpus import join_parts
from aegean.errors import InputError
from aegean.formats import text
from aegean.sources import stream

VERSES = "μῆνιν ἄειδε θεὰ\n\nοὐλομένην, ἣ μυρί’ ἔθηκε.\nπολλὰς δ’ ἰφθίμους\n"
FORMATS = ["text", "conllu", "csv", "tsv", "treebank", "epidoc", "table"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_tokens_are_cited_by_line_however_the_file_was_saved(read, encoding, line_end):
    (document,) = read("iliad.txt", VERSES.replace("\n", line_end).encode(encoding))
    assert [word.ref for word in document.words] == list("1113333444")
    assert document.words[0].text == "μῆνιν"
    assert all(document.between(t.start, t.end) == t.text for t in document.tokens)


def divided(parts):
    """The whole document, divided into sentences part by part."""
    return list(join_parts(aegean.Pipeline(aegean.get_script("greek"), ()).pipe(parts)))


PIECES = ["λόγος ", "ἦν. ", "τίς; ", "[καὶ ὁ. θεὸς ἦν] ", "ἀν-\r\nθρώπων ", "\n", "\n5 ", "‘ναί.’ "]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
@given(st.lists(st.sampled_from(PIECES), min_size=40, max_size=200).map("".join))
def test_parts_read_the_same_as_the_whole(tmp_path, content):
    (path := tmp_path / "long.txt").write_bytes(content.encode())
    whole = divided(stream(path))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(text, "PART_CHARACTERS", 100)
        patch.setattr(text, "LOOKAHEAD", 40)
        assert divided(stream(path)) == whole


@pytest.mark.parametrize(("unit", "is_cut"), [("ἐν ἀρχῇ ἦν. ", True), ("ἐν ἀρχῇ ἦν ", False)])
def test_one_long_line_is_cut_only_between_sentences(tmp_path, monkeypatch, unit, is_cut):
    monkeypatch.setattr(text, "PART_CHARACTERS", 5_000)
    (path := tmp_path / "line.txt").write_text(unit * 2_000, "utf-8")
    parts = list(stream(path))
    assert (len(parts) > 1) == is_cut
    assert sum(len(part.words) for part in parts) == 6_000
    assert "".join(part.text for part in parts) == unit * 2_000


def test_a_folder_gives_a_document_for_each_file(tmp_path):
    for name in ("texts/b.txt", "texts/a/c.txt", "texts/.hidden.txt", "texts/scan.png"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("λόγος", "utf-8")
    assert [document.id for document in aegean.read(tmp_path / "texts")] == ["a/c", "b"]


@pytest.mark.parametrize("ending", ["txt", "conllu", "csv", "json", "xml"])
def test_an_empty_file_has_no_documents(read, ending):
    assert read(f"empty.{ending}", "") == ()


@pytest.mark.parametrize("format", FORMATS)
def test_empty_input_gives_empty_output(written, format):
    assert written([aegean.Document("text", ())], format) == ""


def test_a_binary_file_is_refused(read):
    with pytest.raises(InputError, match=r"scan\.txt is not text"):
        read("scan.txt", b"\x89PNG\r\n\x1a\n\0\0")
