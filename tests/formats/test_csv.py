import csv
import io

import pytest

import aegean
from aegean.errors import InputError

CLEAN = 'id,author,text\nA,Homer,"μῆνιν ἄειδε, θεά"\nB,,λόγος\n'


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        "sep=;\nid;author;text\nA;Homer;μῆνιν ἄειδε, θεά\nB;;λόγος\n;;\n",
        "id\tauthor\ttext\r\nA\tHomer\tμῆνιν ἄειδε, θεά\r\nB\t\tλόγος".encode("utf-16"),
        'My texts,,,\n\nID, Author , Text,\nA, Homer, "μῆνιν ἄειδε, θεά",\n\nB,,λόγος ,\n',
    ],
    ids=["excel", "semicolons", "unicode-text", "typed"],
)
def test_a_spreadsheet_reads_as_a_clean_file(read, saved):
    first, second = read("texts.csv", saved)
    assert (first, second) == read("texts.csv", CLEAN)
    assert (first.id, first.meta.scribe, len(first.words)) == ("A", "Homer", 3)


def test_a_token_a_row(read):
    (document,) = read("a.csv", "Sentence,Word,Lemma,POS,Note\n1,ἦν,εἰμί,VERB,x\n2,λόγος,,,\n")
    first, second = document.tokens
    assert (first.lemma, first.upos, first.get("note")) == ("εἰμί", "VERB", "x")
    assert (second.lemma, second.sentence) == (None, 1)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a,b\n1,2\n", "no column is headed 'text'"),
        ("id,text\nA,μῆνιν, θεά\n", "line 2: .*more cells than headings"),
        ('id,text\nA,λόγος\nB,"μῆνιν\n', "line 3: malformed CSV"),
        ("form,head\nλόγος,x\n", "line 2: head is 'x'"),
        ("sentence,index,form,head\n0,2,λόγος,0\n0,1,ὁ,2\n", "line 2: .*sort by"),
        ("text,Text\nα,β\n", "line 1: two columns"),
    ],
)
def test_a_fault_is_named(read, content, message):
    with pytest.raises(InputError, match=message):
        read("a.csv", content)


def test_excel_runs_and_rewrites_nothing(read, written):
    awkward = ["=1+1", "+A1", "-x", "@SUM(A1)", "1.10", "3:16", "1-7", "17e2", "'1.10", "'=x"]
    tokens = tuple(aegean.Token(text, ref=text, lemma=text, misc=((text, ""),)) for text in awkward)
    output = written([aegean.Document("=cmd()", tokens)], "csv")
    assert output.startswith("\ufeffdocument,")
    rows = list(csv.DictReader(io.StringIO(output[1:])))
    assert [row["ref"] for row in rows] == [f"'{text}" for text in awkward]
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row.values())
    (back,) = read("back.csv", output)
    assert back.id == "=cmd()"
    assert [(t.text, t.ref, t.lemma) for t in back.tokens] == [(text,) * 3 for text in awkward]
