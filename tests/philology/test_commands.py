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
