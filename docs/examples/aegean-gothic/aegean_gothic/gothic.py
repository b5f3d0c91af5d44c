import re

from aegean import Corpus, Document, Evidence, Provenance, Script, Tier, Token, TokenKind
from aegean.cli.annotate import annotate_command

LEMMAS = {"atta": "atta", "himinam": "himins", "weihnai": "weihnan", "namo": "namo"}


def tokenize(text, offset=0):
    tokens = []
    for found in re.finditer(r"(\w+)|\S", text):
        kind = TokenKind.WORD if found[1] else TokenKind.PUNCT
        tokens.append(Token(found[0], kind, offset + found.start(), offset + found.end()))
    return tokens


class Glossary:
    needs, gives = frozenset(), frozenset({"lemma"})
    evidence = Evidence(Tier.EXPLORATORY, "a glossary of four words")

    def annotate(self, sentences):
        forms = [token.form.lower() for sentence in sentences for token in sentence]
        known = [form in LEMMAS for form in forms]
        return {"lemma": [LEMMAS.get(form, form) for form in forms], "lemma_known": known}


def wulfila(id):
    text = "atta unsar þu in himinam, weihnai namo þein."
    verse = Document("Matthew 6:9", tuple(tokenize(text)), text, "gothic")
    return Corpus(id, (verse,), Provenance("Codex Argenteus", licence="public domain"))


GOTHIC = Script("gothic", "Gothic", tokenize)
annotate = annotate_command("gothic")
