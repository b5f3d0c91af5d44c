import json
import subprocess
import sys

import pytest

ALONE = """
import sys
import aegean.registry as registry
script = sys.argv[1]
everything = registry.entry_points
registry.entry_points = lambda group: [
    entry for entry in everything(group=group) if entry.name in (script, "syllabary")
]
import aegean
assert aegean.scripts() == [script] and not registry.installed().problems
found = aegean.get_script(script)
for tablet in aegean.load(f"{script}-sample"):
    assert found.to_glyphs(tablet.text) != tablet.text
    if hasattr(found, "balance"):
        found.balance(tablet)
if hasattr(found, "readings"):
    assert found.readings(found.spellings("βασιλεύς")[0])[0].lemma == "βασιλεύς"
print(*sorted({name.split(".")[1] for name in sys.modules if name.startswith("aegean.")}))
"""


@pytest.mark.parametrize("script", ["lineara", "linearb", "cypriot", "cyprominoan"])
def test_a_script_works_with_the_core_and_the_syllabary_alone(script):
    used = subprocess.check_output([sys.executable, "-c", ALONE, script], text=True).split()
    others = {"greek", "formats", "analysis", "lineara", "linearb", "cypriot", "cyprominoan"}
    assert others.intersection(used) == {script}


def test_balance_tells_the_script_of_each_file(cli, tmp_path):
    (tmp_path / "a.txt").write_text("A-DU 2\r\nKU-PA 1 J\r\nKU-RO 4\r\n", "utf-16")
    (tmp_path / "b.txt").write_text("PY An 1\n.1 a-ko VIR 1 ko-no VIR 2\n.2 to-so VIR 3", "utf-8")
    rows = json.loads(cli("balance", "a.txt", "b.txt", "--to", "json").stdout)
    assert [(row["document"], row["finding"], row["computed_value"]) for row in rows] == [
        ("a", "differs by ½", "7/2"),
        ("PY An 1", "balances", "3"),
    ]


@pytest.mark.parametrize("options", [[], ["--to", "csv"], ["--working"], ["--summary"]])
def test_linear_a_is_labelled_in_every_format(cli, options):
    assert "[EXPLORATORY accounts]" in cli("balance", "lineara-sample", "ht104", *options).stdout


def test_conversion_reads_a_pipe_and_writes_a_file(cli, tmp_path):
    assert cli("linearb", "glyphs", "-o", "out.txt", stdin="po-me\nko-wo\n").returncode == 0
    assert (tmp_path / "out.txt").read_text("utf-8") == "𐀡𐀕\n𐀒𐀺\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["lineara", "readings", "--text", "KU-RO"], "undeciphered"),
        (["cyprominoan", "transliterate", "--text", "𒾐"], "no sign has an agreed sound"),
        (["linearb", "signs", "kx"], "nearest"),
        (["balance", "lineara-sample", "HT 14"], "unknown document"),
        (["balance", "lineara-sample", "HT", "14"], "'HT 14'; "),
        (["show", "lineara-sample", "HT", "14"], "'HT 14'; "),
        (["balance", "lineara-sample", "XY*"], "unknown document"),
        (["balance", "lineara-sample", "--where", "site=Hagia Triada"], "Haghia Triada"),
        (["balance", "cypriot-sample"], "not accounts"),
        (["balance", "missing.txt"], "no such file"),
        (["balance", "linearb-sample", "--fractions", "younger"], "no fraction signs"),
    ],
)
def test_errors_are_one_line(cli, arguments, message):
    result = cli(*arguments)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert message in result.stderr


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["linearb", "spellings", "ποιμήν"], "po-me"),
        (["cypriot", "spellings", "βασιλεύς"], "pa-si-le-u-se"),
        (["linearb", "readings", "po-me"], "ποιμήν"),
        (["linearb", "glyphs", "po-me", "ko-wo"], "𐀡𐀕 𐀒𐀺"),
        (["linearb", "transliterate", "𐀡𐀕"], "po-me"),
    ],
)
def test_bare_words_are_text_but_a_missing_file_is_not(cli, arguments, expected):
    assert expected in cli(*arguments).stdout
    assert "no such file" in cli(*arguments[:2], "po-me.txt").stderr


def balanced(cli, *arguments):
    return json.loads(cli("balance", *arguments, "--to", "json").stdout)


@pytest.mark.parametrize(
    ("choice", "documents", "subset"),
    [
        (["HT", "13"], {"HT 13"}, "HT 13"),
        (["HT", "13", "ht104"], {"HT 13", "HT 104"}, "HT 13, HT 104"),
        (["HT", "9"], {"HT 9b"}, "HT 9b"),
        (["HT1*"], {"HT 13", "HT 104"}, "HT1*"),
        (["HT13", "--where", "site=Haghia Triada"], {"HT 13"}, "site=Haghia Triada"),
    ],
)
def test_balance_chooses_tablets_as_show_does_and_cites_them(cli, choice, documents, subset):
    rows = balanced(cli, "lineara-sample", *choice)
    assert {row["document"] for row in rows} == documents
    assert f"Subset: {subset}" in rows[0]["source"]
    assert rows[0]["source"] == cli("cite", "lineara-sample", *choice).stdout.strip()


@pytest.mark.parametrize("view", [[], ["--working"], ["--summary"]])
@pytest.mark.parametrize("to", ["table", "csv"])
def test_every_view_of_a_balance_is_cited(cli, view, to):
    output = cli("balance", "lineara-sample", "HT13", *view, "--to", to).stdout
    assert "Subset: HT 13" in output
    assert ("TE-TU 56" in output) == (view == ["--working"])


@pytest.mark.parametrize(
    ("text", "script", "findings"),
    [
        ("re-za 5½ te-tu 56 ku-ro 61½", "Linear A", ["balances"]),
        ("a-ko VIR 1 ko-no VIR 2 to-so VIR 3", "Linear B", ["balances"]),
        ("a-ko 1 ko-no 2", "Linear B", []),
    ],
)
def test_balance_names_the_script_that_it_guessed(cli, text, script, findings):
    result = cli("balance", "--text", text, "--to", "json")
    assert [row["finding"] for row in json.loads(result.stdout)] == findings
    assert f"Read as {script};" in result.stderr
