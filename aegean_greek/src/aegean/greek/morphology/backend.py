"""The backend that needs no model."""

from collections.abc import Sequence

import attrs

from aegean.evidence import Evidence, Tier
from aegean.greek.morphology.analyzer import Analyzer
from aegean.greek.tagset import ud_features
from aegean.tokens import UPOS_BY_KIND, Columns, Token, TokenKind

_COLUMNS = ("lemma", "lemma_known", "upos", "xpos", "feats")
_XPOS = {"PUNCT": "u--------", "NUM": "m--------"}


@attrs.frozen
class RulesBackend:
    """Gives each word its likeliest reading."""

    analyzer: Analyzer = attrs.Factory(Analyzer)

    needs = frozenset[str]()
    gives = frozenset({"lemma", "upos", "xpos", "feats"})
    evidence = Evidence(Tier.MEASURED, "lexicon and paradigms; scores in docs/morphology.md")

    def annotate(self, sentences: Sequence[Sequence[Token]]) -> Columns:
        rows = [self._row(token) for sentence in sentences for token in sentence]
        return dict(zip(_COLUMNS, zip(*rows, strict=True), strict=True)) if rows else {}

    def _row(self, token: Token) -> tuple[str, bool, str, str, str]:
        form = token.form.replace(" ", "") if token.kind is TokenKind.WORD else ""
        if readings := self.analyzer.analyze(form):
            best = readings[0]
            return best.lemma, best.lemma_certain, best.pos, best.xpos, ud_features(best.xpos)
        upos = UPOS_BY_KIND.get(token.kind, "X")
        return token.form or token.text, False, upos, _XPOS.get(upos, "x--------"), "_"
