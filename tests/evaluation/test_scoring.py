import io
import random

import attrs
import pytest
from udtools import udeval

import aegean
from aegean import AegeanError, Pipeline, Token, greek
from aegean.eval.calibration import calibration_error
from aegean.eval.overlap import OverlapAudit
from aegean.eval.scoring import score
from aegean.greek.evaluation import ud_fold

OFFICIAL = {
    "words": "Words", "upos": "UPOS", "xpos": "XPOS", "ufeats": "UFeats", "lemma": "Lemmas",
    "uas": "UAS", "las": "LAS", "clas": "CLAS",
}  # fmt: skip


def official(gold, found):
    def load(sentences):
        lines = [
            "".join(
                f"{id}\t{t.text}\t{t.lemma or '_'}\t{t.upos}\t{t.xpos or '_'}\t{t.feats}\t"
                f"{t.head}\t{t.relation}\t_\t_\n"
                for id, t in enumerate(tokens, 1)
            )
            for tokens in sentences
        ]
        return udeval.load_conllu(io.StringIO("\n".join([*lines, ""])), "-", {})

    scores = udeval.evaluate(load(gold), load(found))
    return {ours: scores[theirs].f1 for ours, theirs in OFFICIAL.items()}


def random_annotation(random, letters):
    sentences = []
    while letters:
        words = []
        while letters and len(words) < random.randint(2, 5):
            size = random.choice([1, 1, 1, 1, 2])
            words, letters = [*words, letters[:size]], letters[size:]
        sentences.append(
            [
                Token(
                    word,
                    lemma=random.choice(["a", "b", None]),
                    upos=random.choice(["NOUN", "VERB"]),
                    xpos=random.choice("nv"),
                    feats=random.choice(["_", "Case=Nom", "Case=Nom|Style=Rare", "Case=Acc"]),
                    head=random.randint(1, place) if place else 0,
                    relation=random.choice(["obl", "obl:arg", "det"]) if place else "root",
                )
                for place, word in enumerate(words)
            ]
        )
    return sentences


@pytest.mark.parametrize("seed", range(10))
def test_scores_equal_the_official_ones_even_with_other_words_and_sentences(seed):
    gold, found = (
        random_annotation(random.Random(seed * 2 + side), "αβγδ" * 60) for side in (0, 1)
    )
    assert score(gold, found).f1() == pytest.approx(official(gold, found))


def test_evaluate_on_ud_equals_the_official_score(mirror):
    fold = ud_fold("perseus", "dev")
    gold, found = (
        [sentence.tokens for document in side for sentence in document.sentences]
        for side in (fold, Pipeline.default("greek").pipe(fold))
    )
    assert greek.evaluate_on_ud("perseus", "dev") == pytest.approx(official(gold, found))


def test_subtypes_count_only_on_request():
    gold = [[Token("a", head=0, relation="obl:arg")]]
    found = [[attrs.evolve(gold[0][0], relation="obl")]]
    assert (score(gold, found).f1()["las"], score(gold, found, subtypes=True).f1()["las"]) == (1, 0)


def test_other_text_cannot_be_scored():
    with pytest.raises(AegeanError, match="same text"):
        score([[Token("a")]], [[Token("b")]])


def test_an_interval_surrounds_the_score():
    scores = score(*(random_annotation(random.Random(side), "αβγδ" * 200) for side in (0, 1)))
    low, high = scores.intervals()["upos"]
    assert scores.f1()["upos"] - 0.1 < low < scores.f1()["upos"] < high


def test_calibration_error_is_the_gap_between_confidence_and_accuracy():
    answers = [(None, 0.9, place < 7) for place in range(10)]
    assert calibration_error(answers) == pytest.approx(0.2)


def test_the_audit_finds_a_sentence_in_another_edition():
    text = (
        "Θουκυδίδης Ἀθηναῖος ξυνέγραψε τὸν πόλεμον τῶν Πελοποννησίων καὶ Ἀθηναίων , ὡς ἐπολέμησαν"
    )
    audit = OverlapAudit([text.split()])
    assert audit.overlaps(aegean.greek.strip_diacritics(text.replace("ὡς", "ὅπως")).split())
    assert not audit.overlaps(
        ["τὸν", "πόλεμον", "τῶν", "Πελοποννησίων", "οὐδεὶς", "ἄλλος", "ξυνέγραψε"]
    )
