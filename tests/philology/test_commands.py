import json

import pytest

POEM = "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος\r\nοὐκ ἔστι στίχος\r\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_scanning_a_file(cli, tmp_path, encoding):
    (tmp_path / "poem.txt").write_bytes(POEM.encode(encoding))
    result = cli("greek", "scan", "poem.txt", "--to", "json")
    good, bad = json.loads(result.stdout)
    assert good["pattern"] == "—⏑⏑|—⏑⏑|——|—⏑⏑|—⏑⏑|—×"
    assert bad["error"].startswith("does not scan as hexameter")
    assert "1 of 2 lines scan" in result.stderr


def test_marks_stand_over_their_syllables(cli):
    marks, text, *_ = cli("greek", "scan", "--to", "text", stdin=POEM).stdout.splitlines()
    assert [marks[text.index(each)] for each in ("μῆ", "νιν", "δεω", "ος")] == list("—⏑—×")


@pytest.mark.parametrize(
    ("arguments", "text", "expected"),
    [
        (["betacode"], "mh=nin\n", "μῆνιν\n"),
        (["betacode", "--style", "tlg"], "Ἄρης\n", "*)/arhs\n"),
        (["normalize", "--lenient"], "λόγoς\n", "λόγος\n"),
        (["ipa", "--period", "koine"], "καί\n", "ke\n"),
        (["romanize", "--to", "json"], "ὁδός", '[{"source": "ὁδός", "result": "hodos"}]\n'),
        (["syllabify"], "λόγος", "λόγος\tλό-γος\tlight heavy\n"),
        (["accent"], "λόγος", "λόγος\tacute\t2\tparoxytone\n"),
        (["tokenize"], "κἀγώ", "καί (καί) + ἐγώ (ἐγώ)\n"),
    ],
)
def test_commands(cli, arguments, text, expected):
    assert cli("greek", *arguments, stdin=text).stdout.endswith(expected)


@pytest.mark.parametrize("command", ["scan", "syllabify", "ipa", "betacode", "tokenize"])
def test_a_missing_file_is_an_error(cli, command):
    result = cli("greek", command, "absent.txt")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == "Error: absent.txt: no such file, folder or corpus\n"


@pytest.mark.parametrize(
    ("command", "expected"),
    [("syllabify", "ὁ-δός"), ("accent", "oxytone"), ("ipa", "hodos"), ("romanize", "hodos")],
)
def test_bare_words_are_text_but_other_names_are_not(cli, command, expected):
    assert expected in cli("greek", command, "ὁδός", "καί").stdout
    for name in ("absent", "ὁδός.txt"):
        assert "no such file" in cli("greek", command, name).stderr


def test_a_scansion_is_cited_as_its_edition_is(cli, tmp_path):
    verse = POEM.splitlines()[0]
    lines = "".join(f'<l n="{number}">{verse}</l>' for number in (457, 462))
    (tmp_path / "poem.xml").write_text(
        '<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body><div type="edition">'
        f'<div type="textpart" subtype="book" n="9">{lines}</div></div></body></text></TEI>',
        "utf-8",
    )
    rows = json.loads(cli("greek", "scan", "poem.xml", "--to", "json").stdout)
    assert [(row["ref"], row["line"]) for row in rows] == [("9.457", verse), ("9.462", verse)]
    assert "\n9.462  μῆ" in cli("greek", "scan", "poem.xml", "--to", "text").stdout


def test_a_file_holds_what_its_ending_says(cli, tmp_path):
    cli("greek", "scan", "-o", "s.html", stdin=f"{POEM}<b> λόγος")
    page = (tmp_path / "s.html").read_text("utf-8")
    assert page.startswith("<!doctype html>") and "μῆ</span>" in page and "<b>" not in page
    for command in ("scan", "romanize"):
        assert "does not write .pdf" in cli("greek", command, "-o", "s.pdf", stdin=POEM).stderr
    assert not (tmp_path / "s.pdf").exists()
