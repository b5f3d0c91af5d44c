"""All the readings of a form."""

import attrs

from aegean.greek.morphology.analysis import Analysis
from aegean.greek.morphology.lexicon import shipped
from aegean.greek.morphology.spelling import bare
from aegean.greek.text.folding import fold


@attrs.frozen
class Analyzer:
    attested_only: bool = False

    def analyze(self, word: str) -> tuple[Analysis, ...]:
        lexicon, word = shipped(), fold(word)
        value = lexicon.forms.get(word) or " ".join(v for _, v in lexicon.forms.like(bare(word)))
        return tuple(lexicon.readings(value))
