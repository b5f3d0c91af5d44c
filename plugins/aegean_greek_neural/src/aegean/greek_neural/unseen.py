"""Lemmas for forms that the model never saw, from the paradigms and the list of real headwords."""

from operator import eq

from aegean.greek.morphology import Analysis, Analyzer

_ANALYZER = Analyzer()


def derive_lemma(form: str, xpos: str) -> str | None:
    """The headword that has this form, with the tag nearest to the one that the model chose."""

    def fit(reading: Analysis) -> int:
        return 3 * (reading.xpos[0] == xpos[0]) + sum(map(eq, reading.xpos, xpos))

    readings = _ANALYZER.headword_readings(form)
    return max(readings, key=fit).lemma if readings else None
