import json

import pytest
from lxml import etree

import aegean
from aegean import greek
from aegean.greek.lexica.lexicon import LEXICON, get_dictionary
from aegean.greek.text.folding import fold
from aegean.letters import bare

pytestmark = pytest.mark.usefixtures("mirror")


def test_every_entry_is_indexed():
    sizes = {"lsj": 116_728, "shortdefs": 100_254, "middle-liddell": 36_449, "dodson": 5_410}
    assert {name: len(get_dictionary(name).index()) for name in sizes} == sizes


def test_lsj_has_its_senses():
    entry = greek.lookup("λόγου")
    assert isinstance(entry, greek.LSJEntry)
    assert (entry.headword, len(entry.senses)) == ("λόγος", 64)
    assert entry.senses[0].text.startswith("computation, reckoning")
    assert [(s.marker, s.level) for s in entry.senses[:3]] == [("I", 1), ("1", 2), ("b", 3)]


def test_lookup_gives_the_word_that_a_reader_means():
    assert "say, speak" in greek.lookup("λέγω").short
    assert "because" in greek.lookup("ὅτι").short
    assert [greek.lookup(word).headword for word in ("αὐλός", "λιτή")] == ["αὐλός", "λιτή"]
    assert greek.lookup("γίνομαι").headword == "γίγνομαι"
    assert greek.lookup("ἑκηβελέτης").see == "ἑκηβόλος"
    assert greek.lookup("G3056").dictionary == "dodson"


def test_use_lsj_changes_the_glosses_and_can_be_undone():
    greek.use_lsj()
    assert greek.gloss("γυναικός").startswith("γυνή: woman; wife, spouse")
    assert greek.gloss("βάλλω").startswith("βάλλω: throw")
    greek.disable_lsj()
    assert greek.gloss("βάλλω") == "βάλλω: to throw"


def test_the_command(cli):
    result = cli("greek", "gloss", "ἵππους", "ζζζ", "--to", "json")
    assert json.loads(result.stdout)[0]["gloss"] == "a horse, mare"
    assert result.stderr.startswith("No entry for ζζζ; LSJ has more words: add -d lsj")
    assert "ἵππους\tἵππος\tFalse\ta horse" in cli("greek", "gloss", "-", stdin="ἵππους").stdout
    assert cli("greek", "gloss", "ζζζ").stderr.startswith("Error: no entry for ζζζ; LSJ")
    assert "no such file" in cli("greek", "gloss", "apology.txt").stderr
    senses = json.loads(cli("greek", "gloss", "--full", "γυνή", "--to", "json").stdout)
    assert [sense["marker"] for sense in senses] == ["", "", "II", "III", "IV"]


def test_share_of_lemmas_with_a_gloss(mirror):
    [path] = mirror.glob("UniversalDependencies/*/*/grc_perseus-ud-dev.conllu")
    words = (word for document in aegean.read(path) for word in document.tokens)
    lemmas = {w.lemma for w in words if w.upos in ("NOUN", "VERB", "ADJ") and w.lemma.islower()}
    glossed = sum(LEXICON.short(lemma) is not None for lemma in lemmas)
    print(f"\n{glossed} of {len(lemmas)} lemmas have a gloss: {glossed / len(lemmas):.1%}")
    assert glossed / len(lemmas) >= 0.95


@pytest.mark.parametrize(
    ("words", "lemma", "gloss"),
    [
        ("ἀτεχνῶς ἄτεχνος ADV d--------", "ἀτεχνῶς", "simply, absolutely"),
        ("Ὀρθῶς ὀρθός ADV d--------", "ὀρθῶς", "rightly, correctly"),
        ("μᾶλλον μάλα ADV d-------c", "μᾶλλον", "more, rather"),
        ("λευκῶς λευκός ADV d--------", "λευκῶς", "adverb of λευκός: white, bright"),
        ("διαλέγεται διαλέγω VERB v3spie---", "διαλέγομαι", "to converse"),
        ("διαλέγῃ διαλέγω VERB v2spie---; διελέχθη διαλέγομαι VERB v3saip---", "διαλέγομαι", "to"),
        ("διαλέγει διαλέγω VERB v3spia---; διαλέγῃ διαλέγω VERB v2spie---", "διαλέγω", "to pick"),
        ("πωλεῖται πωλέω VERB v3spie---", "πωλέω", "to "),
        ("δεῖ δέω VERB v3spia---; δεῖν δεῖ VERB v--pna---", "δεῖ", "it is necessary"),
        ("δέομαι δέω VERB v1spie---", "δέομαι", "(+ gen.) to need; to ask"),
        ("ἐρῶ ἐρῶ VERB v1sfia---; ἐρεῖ ἐρέω VERB v3sfia---", "ἐρῶ", "I shall say"),
        ("θανεῖν θνῄσκω VERB v--ana---; τεθνάναι θνήσκω VERB v--rna---", "θνῄσκω", "to die"),
        ("σοφίαν σοφία NOUN n-s---fa-", "σοφία", "wisdom"),
        ("ἴσως ἴσως ADV d--------", "ἴσως", "perhaps"),
    ],
)
def test_the_row_that_words_go_in(mirror, words, lemma, gloss):
    fields = [word.split() for word in words.split(";")]
    tokens = tuple(
        aegean.Token(form, lemma=own, upos=upos, xpos=xpos, lemma_known=True, ref="1")
        for form, own, upos, xpos in fields
    )
    [item] = greek.vocabulary(aegean.Document("words", tokens, "", "greek"))
    assert (item.lemma, item.count) == (lemma, len(tokens))
    assert item.gloss.startswith(gloss)


def test_a_list_is_not_written_under_the_name_of_another_format(cli, tmp_path):
    result = cli("greek", "vocab", "--text", "λόγος", "-o", str(tmp_path / "v.xlsx"))
    assert result.returncode == 1 and ".xlsx" in result.stderr
    assert not (tmp_path / "v.xlsx").exists()


def test_headwords_of_the_apology(mirror):
    """The first 300 words of the edition, against Gorman's tree, which no model is trained on."""
    [edition] = mirror.glob("PerseusDL/canonical-greekLit/*/data/*/*/tlg0059.tlg002.*grc2.xml")
    [tree] = mirror.glob("perseids-publications/gorman*/*/public/xml/plato-apology.xml")
    [apology] = aegean.read(edition)
    text = apology.between(apology.words[0].start, apology.words[299].end)
    ours = {item.lemma for item in greek.vocabulary(text)}
    gold = gold_lemmas(tree, letters=len(letters_of(text)))
    print(f"\n{len(ours & gold)} of our {len(ours)} headwords are among Gorman's {len(gold)}")
    print("only ours:", *sorted(ours - gold), "\nonly Gorman's:", *sorted(gold - ours))
    assert len(ours & gold) / max(len(ours), len(gold)) >= 0.95


def letters_of(text):
    return [letter for letter in bare(text) if "α" <= letter <= "ω"]


def gold_lemmas(tree, letters):
    """Those of the words that hold the first so many letters."""
    lemmas = []
    for word in etree.parse(tree).iter("word"):
        if letters > 0 and (own := letters_of(word.get("form"))) and not word.get("artificial"):
            letters -= len(own)
            lemma = fold(word.get("lemma").rstrip("0123456789"))
            # The tree divides οὐδέ and μήτε, each one headword, into οὐ -δέ and μή -τε.
            is_second_half = word.get("form").startswith("-")
            lemmas.append(fold(lemmas.pop() + lemma) if is_second_half else lemma)
    return set(lemmas)
