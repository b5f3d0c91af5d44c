"""Small texts whose every count can be checked by eye. The tags are model-labelled."""

from aegean import Corpus, Document, Metadata, Provenance, Token, TokenKind, get_script

JOHN = """
Ἐν ἐν ADP r-------- _ 2 case 1.1
ἀρχῇ ἀρχή NOUN n-s---fd- Case=Dat|Gender=Fem|Number=Sing 3 obl 1.1
ἦν εἰμί VERB v3siia--- Aspect=Imp|Mood=Ind|Number=Sing|Person=3|Tense=Past|Voice=Act 0 root 1.1
ὁ ὁ DET l-s---mn- Case=Nom|Gender=Masc|Number=Sing 5 det 1.1
λόγος λόγος NOUN n-s---mn- Case=Nom|Gender=Masc|Number=Sing 3 nsubj 1.1
. . PUNCT u-------- _ 3 punct 1.1

καὶ καί CCONJ c-------- _ 6 cc 1.14
ὁ ὁ DET l-s---mn- Case=Nom|Gender=Masc|Number=Sing 3 det 1.14
λόγος λόγος1 NOUN n-s---mn- Case=Nom|Gender=Masc|Number=Sing 6 nsubj:pass 1.14
, , PUNCT u-------- _ 6 punct 1.14
σὰρξ σάρξ NOUN n-s---fn- Case=Nom|Gender=Fem|Number=Sing 6 xcomp 1.14
ἐγένετο γίγνομαι VERB v3saim--- Mood=Ind|Number=Sing|Person=3|Tense=Past|Voice=Mid 0 root 1.14
"""


def john():
    tokens, text = [], ""
    for number, sentence in enumerate(JOHN.strip().split("\n\n")):
        for index, line in enumerate(sentence.splitlines(), 1):
            word, lemma, upos, xpos, feats, head, relation, ref = line.split()
            kind = TokenKind.PUNCT if upos == "PUNCT" else TokenKind.WORD
            text += " " * (bool(text) and kind is TokenKind.WORD) + word
            place = {"start": len(text) - len(word), "end": len(text), "ref": ref}
            tags = {"lemma": lemma, "lemma_known": True, "upos": upos, "xpos": xpos, "feats": feats}
            tree = {"sentence": number, "index": index, "head": int(head), "relation": relation}
            tokens.append(Token(word, kind, **place, **tags, **tree))
    return Document("John", tuple(tokens), text, "greek")


def document(text, script="greek", id="text", **meta):
    return Document(id, tuple(get_script(script).tokenize(text)), text, script, Metadata(**meta))


def tablets():
    texts = {
        "A 1": ("Haghia Triada", "KA-U-DE-TA VIN\nKU-PA-RO 5\nKU-PA3-NU 3\nKU-RO 8"),
        "A 2": ("Haghia Triada", "KI-RO\nKU-MA-RO 2\n]KU-RO 2\nKU-PA-RO 1"),
        "B 1": ("Zakros", "KU-MA-RO A-TA-I-*301-WA-JA KU-PA-["),
        "C 1": ("Atlantis", "KU-[•]-RO 4"),
    }
    documents = (document(text, "lineara", id, site=site) for id, (site, text) in texts.items())
    return Corpus("tablets", tuple(documents), Provenance("made up"))
