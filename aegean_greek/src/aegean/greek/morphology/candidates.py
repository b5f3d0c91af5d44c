"""Lemmas for a form whose tag a model has predicted."""

from functools import cache

from aegean.greek.morphology.analysis import Analysis
from aegean.greek.morphology.analyzer import Analyzer
from aegean.greek.morphology.guesser import guesses
from aegean.greek.text.folding import fold

# What it costs to differ in each place of the tag: most in part of speech, least in degree.
_COSTS = (2.0, 1.0, 1.0, 1.0, 1.5, 0.5, 1.0, 1.0, 0.2)
_VERB_OR_NOT = 4.0


@cache
def _analyzer() -> Analyzer:
    return Analyzer()


@cache
def _distance(first: str, second: str) -> float:
    places = zip(_COSTS, first, second, strict=False)
    total = sum(cost for cost, a, b in places if a != b and not ("e" in a + b and "a" not in a + b))
    return total + _VERB_OR_NOT * ((first[:1] == "v") != (second[:1] == "v"))


def candidate_lemmas(form: str, xpos: str) -> list[str]:
    """The lemmas that a form may have with this Perseus tag: real headwords first, then guesses.

    Within each group, those whose reading is nearest to the tag come first.
    """
    analyzer = _analyzer()
    readings = analyzer.analyze(form) if len(form.split()) == 1 else ()
    if readings and not readings[0].lemma_certain:
        readings = (*readings, *guesses(analyzer.lexicon, fold(form), widely=True))

    def rank(reading: Analysis) -> tuple[bool, float]:
        return not reading.lemma_certain, _distance(reading.xpos, xpos)

    return list(dict.fromkeys(reading.lemma for reading in sorted(readings, key=rank)))
