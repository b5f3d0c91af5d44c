import csv
import json

import pytest
from click.testing import CliRunner

import aegean
from aegean.cli.shell import cli as shell
from tests.analysis.texts import john, tablets


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command in this process, beside john.json and tablets.json."""
    monkeypatch.chdir(tmp_path)
    aegean.write(john(), "john.json")
    aegean.write(tablets(), "tablets.json")
    return lambda *arguments: CliRunner().invoke(shell, arguments, catch_exceptions=False)


def rows(result):
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_search_gives_the_parse_in_plain_words(run):
    (match,) = rows(run("search", "john.json", "tense=aor", "--to", "json"))
    assert match == {
        "citation": "John 1.14",
        "match": "ἐγένετο",
        "status": "certain",
        "lemma": "γίγνομαι",
        "parse": "verb, aorist middle indicative 3rd person singular",
        "relation": "root",
        "line": "καὶ ὁ λόγος, σὰρξ ἐγένετο",
    }


def test_the_query_may_come_first_and_matches_can_be_counted(run):
    result = run("search", "KU-*-RO", "tablets.json", "--count", "--status", "certain")
    assert result.stdout.splitlines()[1:] == [
        "KU-PA-RO\t2\tA 1 2, A 2 4",
        "KU-MA-RO\t2\tA 2 2, B 1 1",
    ]


def test_a_concordance_lines_up_on_the_match(run):
    lines = run("concordance", "john.json", "λόγος", "--to", "table").stdout.splitlines()
    assert len({line.index("ὁ  λόγος  ") for line in lines[1:]}) == 1


def test_standard_input_and_the_note_on_automatic_annotation(cli):
    result = cli("concordance", "lemma=λόγος", stdin="τοὺς λόγους\r\nτῶν λόγων\r\n")
    assert [line.split("\t")[2] for line in result.stdout.splitlines()] == [
        "match",
        "λόγους",
        "λόγων",
    ]
    assert "Annotated automatically" in result.stderr


def test_no_match_suggests_other_accents(run):
    result = run("search", "john.json", "λογός")
    assert (result.exit_code, result.stderr) == (
        0,
        "Nothing matches λογός. With other accents: λόγος.\n",
    )


def test_stats_counts_by_default_and_limits_each_group(run):
    arguments = ["tablets.json", "--of", "signs", "--by", "site", "--limit", "1", "--to", "json"]
    found = [(row["group"], row["item"]) for row in rows(run("stats", *arguments))]
    assert found == [("Haghia Triada", "KU"), ("Zakros", "KU")]


@pytest.mark.parametrize(
    ("arguments", "first"),
    [
        (["summary"], {"documents": 4}),
        (["positions"], {"sign": "KU"}),
        (["collocations", "--of", "signs"], {"item": "KU-PA"}),
        (["keyness", "--where", "site=zakros"], {"item": "KU-MA-RO"}),
        (["sites", "--query", "KI-RO"], {"site": "Haghia Triada", "latitude": 35.0593}),
        (["structure", "--lines", "--where", "id=a1"], {"role": "heading"}),
    ],
)
def test_reports(run, arguments, first):
    assert (
        first.items() <= rows(run("stats", *arguments, "tablets.json", "--to", "json"))[0].items()
    )


@pytest.mark.parametrize("to", ["table", "tsv", "csv", "json"])
@pytest.mark.parametrize(
    "command",
    [
        "restore tablets.json ]RO",
        "restore tablets.json --on B1",
        "similar tablets.json ku-ro",
        "stats structure tablets.json",
        "stats families --text ko-wo,ko-wo-qe --script linearb",
    ],
)
def test_the_label_and_the_trace_are_in_every_format(run, command, to):
    output = run(*command.split(), "--to", to).stdout
    assert "[EXPLORATORY " in output
    assert "method:" in output or "rules:" in output


def test_a_spreadsheet_gets_no_formula(run):
    run(
        "stats",
        "affixes",
        "--text",
        "ko-wo ko-wo-qe",
        "--script",
        "linearb",
        "--minimum",
        "1",
        "-o",
        "a.csv",
    )
    with aegean.files.open_text("a.csv") as stream:
        assert next(csv.DictReader(stream))["affix"] == "'-qe"


@pytest.mark.parametrize(
    ("name", "start"), [("a.png", b"\x89PNG"), ("a.pdf", b"%PDF"), ("a.geojson", b'{\n "type"')]
)
def test_a_plot_is_written_in_the_format_of_its_name(run, tmp_path, name, start):
    assert run("plot", "tablets.json", "--kind", "map", "-o", name).exit_code == 0
    assert (tmp_path / name).read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("search missing.txt λόγος", "missing.txt: no such file"),
        ("search john.json", "give a query after john.json"),
        ("search tablets.json KU-RO --where site=Zakro", "Zakros"),
        ("search tablets.json KU-RO --status sure", "choose from certain"),
        ("stats keyness tablets.json", "--against"),
        ("restore tablets.json --on B9", "B 1"),
        ("plot tablets.json -o a.docx", "choose from geojson"),
        ("plot john.json --kind map -o a.png", "states its site"),
        ("read --text= -o a.html", "no text to read"),
    ],
)
def test_bad_input_gets_a_message_and_no_file(run, tmp_path, command, message):
    result = run(*command.split())
    assert result.exit_code != 0
    assert message in result.stderr
    assert not list(tmp_path.glob("*a.*"))
