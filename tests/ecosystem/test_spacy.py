import pickle
import subprocess
import sys

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy import displacy
from spacy.matcher import DependencyMatcher, Matcher
from spacy.tokens import Doc, DocBin

from aegean import greek
from tests.annotation.passages import ANABASIS, JOHN

OUR_TOKENS = {"nlp": {"tokenizer": {"@tokenizers": "aegean.Tokenizer.v1"}}}
LETTER = "ὁ ἀνὴρ τὴν ἐπιστολὴν γράφει."


def with_component(nlp, **config):
    nlp.add_pipe("aegean", config=config)
    return nlp


@pytest.fixture(scope="module", params=[{}, OUR_TOKENS], ids=["spacy's tokens", "our tokens"])
def nlp(request):
    return with_component(spacy.blank("grc", config=request.param))


def analysis(doc):
    return [(t.text, t.lemma_, t.pos_, t.tag_, str(t.morph), t.head.i, t.dep_) for t in doc]


def test_the_entry_points_need_no_import():
    program = (
        f"import spacy; nlp = spacy.blank('xx', config={OUR_TOKENS}); nlp.add_pipe('aegean');"
        "assert nlp('λόγοις')[0].lemma_ == 'λόγος'"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_doc_gets_the_answers_of_the_pipeline(nlp):
    doc = nlp(ANABASIS)
    found = [
        (t.lemma_, t.pos_, t.tag_, str(t.morph) or "_", t.dep_.lower(), t.head.idx)
        for t in doc
        if t.text != "’"
    ]
    records = greek.pipeline(ANABASIS)
    starts = {(r.sentence, r.index): r.start for r in records}
    assert found == [
        (r.lemma, r.upos, r.xpos, r.feats, r.relation, starts[r.sentence, r.head or r.index])
        for r in records
    ]
    assert len(list(doc.sents)) == records[-1].sentence + 1
    assert doc._.evidence[0].startswith("measured")


def test_matchers_find_lemmas_features_and_arcs(nlp):
    matcher = Matcher(nlp.vocab)
    nominative = {"IS_SUPERSET": ["Case=Nom"]}
    matcher.add("subject", [[{"POS": "DET"}, {"LEMMA": "λόγος", "MORPH": nominative}]])
    assert [span.text for span in matcher(nlp(JOHN), as_spans=True)] == ["ὁ λόγος"] * 2
    arcs = DependencyMatcher(nlp.vocab)
    verb = {"RIGHT_ID": "verb", "RIGHT_ATTRS": {"LEMMA": "γράφω"}}
    object = {"LEFT_ID": "verb", "REL_OP": ">", "RIGHT_ID": "it", "RIGHT_ATTRS": {"DEP": "obj"}}
    arcs.add("writing", [[verb, object]])
    assert [places for _, places in arcs(nlp(LETTER))] == [[4, 3]]


def test_displacy_draws_the_tree(nlp):
    drawing = displacy.render(nlp(LETTER), jupyter=False)
    assert drawing.count('class="displacy-arc"') == 4
    assert ">nsubj<" in drawing


def test_words_and_sentences_that_are_given_stay(nlp):
    words = ["ὁ", "δ", "’", "ἀνὴρ", "γράφει", "ἡ", "μήτηρ", "λέγει"]
    spaces = [word != "δ" for word in words]
    given = Doc(nlp.vocab, words, spaces, sent_starts=[word in ("ὁ", "ἡ") for word in words])
    doc = nlp(given)
    assert doc is given
    assert [token.lemma_ for token in doc][:4] == ["ὁ", "δέ", "’", "ἀνήρ"]
    assert doc[2].head == doc[1]
    assert [sentence.root.text for sentence in doc.sents] == ["γράφει", "λέγει"]


@given(st.lists(st.sampled_from([*JOHN.split(), "δ’", "ἀν[θρώ]που", *" \n\n[].5x-"])).map("".join))
def test_any_text_keeps_its_tokens_and_gets_a_root_a_sentence(nlp, text):
    doc = nlp(text)
    assert doc.text == text
    assert [token.text for token in doc] == [token.text for token in nlp.make_doc(text)]
    assert [[t.dep_ for t in each].count("ROOT") for each in doc.sents] == [1] * len([*doc.sents])
    assert all(token.pos_ for token in doc)


def test_a_stream_gives_what_single_calls_do(nlp):
    texts = [JOHN, "", LETTER, " \n"]
    assert list(map(analysis, nlp.pipe(texts))) == [analysis(nlp(text)) for text in texts]


def test_pipelines_and_docs_can_be_saved(nlp, tmp_path):
    nlp.to_disk(tmp_path / "saved")
    doc = nlp("οἱ δὲ ξβγδζοῦσι πάλιν.")
    for copy in (spacy.load(tmp_path / "saved"), pickle.loads(pickle.dumps(nlp))):
        assert analysis(copy(doc.text)) == analysis(doc)
    stored = DocBin(store_user_data=True).from_bytes(
        DocBin(docs=[doc], store_user_data=True).to_bytes()
    )
    [back] = stored.get_docs(spacy.blank("xx").vocab)
    assert analysis(back) == analysis(doc)
    assert [token.text for token in back if token._.lemma_guessed] == ["ξβγδζοῦσι"]


def test_a_backend_without_trees_gives_lemmas_and_sentences():
    doc = with_component(spacy.blank("xx"), backend="rules")(f"{JOHN} {LETTER}")
    assert [sentence[1].lemma_ for sentence in doc.sents] == ["ἀρχή", "ἀνήρ"]
    assert not doc.has_annotation("DEP")


def test_a_scheme_with_several_roots_gives_one_sentence():
    doc = with_component(spacy.blank("xx"), options={"scheme": "agdt"})(LETTER)
    assert [sentence.root.text for sentence in doc.sents] == ["γράφει"]
    assert doc[1].dep_ == "SBJ"
