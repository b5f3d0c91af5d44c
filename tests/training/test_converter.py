import re

import pytest

from aegean.greek.evaluation import ud_fold
from aegean.train.greek.harmonise import harmonise
from aegean.train.greek.prague import read_prague
from aegean.train.greek.to_ud import to_ud
from aegean.train.greek.treebanks import AGDT, HELD_OUT, find, gold_files


@pytest.fixture
def convert(tmp_path):
    """Takes words as `form lemma tag head relation`, with `;;` between them."""

    def run(source):
        words = "".join(
            '<word id="{}" form="{}" lemma="{}" postag="{}" head="{}" relation="{}"/>'.format(
                id, *word.split()
            )
            for id, word in enumerate(source.split(";;"), 1)
        )
        (tmp_path / "t.xml").write_text(f'<sentence id="1">{words}</sentence>', "utf-8")
        return harmonise(next(read_prague(tmp_path / "t.xml")))

    return run


def ud(words):
    return " ".join(f"{word.form}>{word.arcs[0].head}:{word.arcs[0].relation}" for word in words)


def test_prepositions_and_copulas_become_dependents(convert):
    words = convert(
        "ἐν ἐν r 3 AuxP;; ἀρχῇ ἀρχή n-s---fd- 1 PNOM;; ἦν εἰμί1 v3siia--- 0 PRED;; . . u 0 AuxK"
    )
    assert ud(words) == "ἐν>2:case ἀρχῇ>0:root ἦν>2:cop .>2:punct"
    assert (words[2].lemma, words[2].upos, words[2].arcs[1]) == ("εἰμί", "AUX", (0, "PRED"))


def test_the_first_conjunct_heads_a_coordination_and_split_words_are_joined(convert):
    words = convert(
        "λέγει λέγω v3spia--- 3 PRED_CO;; οὐ οὐ d 4 AuxZ;; "
        "-δὲ δέ c 0 COORD;; ἀκούει ἀκούω v3spia--- 3 PRED_CO"
    )
    assert ud(words) == "λέγει>0:root οὐδέ>1:cc ἀκούει>1:conj"


def test_an_elided_verb_gives_way_to_its_predicate(convert):
    words = convert("καλὸς καλός a-s---mn- 3 PNOM;; Κῦρος Κῦρος n-s---mn- 3 SBJ;; [0] _ _ 0 PRED")
    assert ud(words) == "καλός>0:root Κῦρος>1:nsubj"


def test_a_cycle_loses_its_tree_but_keeps_its_tags(convert):
    words = convert("ὁ ὁ l-s---mn- 2 ATR;; λόγος λόγος n-s---mn- 1 SBJ;; ἦν εἰμί v3siia--- 0 PRED")
    assert [(word.upos, word.arcs[0]) for word in words[:2]] == [("DET", None), ("NOUN", None)]


def test_agreement_with_the_ud_dev_fold(mirror):
    folder = find(mirror, AGDT)[0].parent
    agreed = []
    for document in ud_fold("perseus", "dev"):
        sources = {each.attributes["id"]: each.nodes for each in read_prague(folder / document.id)}
        for sentence in document.sentences:
            arcs = to_ud(sources[re.search(r"@(\d+)", " ".join(sentence.notes.comments))[1]])
            agreed += [
                a == (t.head, t.relation) for a, t in zip(arcs, sentence.tokens, strict=True)
            ]
    assert round(100 * sum(agreed) / len(agreed), 1) == 99.3


def test_no_file_of_an_evaluation_work_is_trained_on(mirror):
    works = re.compile(r"tlg0003\.|tlg0007\.|tlg0008\.|tlg0016\.|tlg0031\.")
    for file in gold_files(mirror):
        start = file.path.read_text("utf-8")[:9000]
        if (
            urn := re.search(r'document_id="urn:cts:greekLit:(.*?)" *\n? *subdoc="(.)', start)
        ) and works.match(urn[1]):
            is_other = file.path.name.startswith(("thuc-3", "plut-fortuna", "plutarch-alex"))
            assert bool(HELD_OUT.match(file.path.name)) != is_other, file.path.name
