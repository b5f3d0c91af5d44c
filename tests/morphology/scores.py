"""`python -m tests.morphology.scores` measures the figures in docs/morphology.md."""

import os
from collections import Counter, defaultdict
from pathlib import Path

from aegean.errors import AegeanError
from aegean.greek.morphology import Analyzer, inflections
from tests.morphology import gold

POS = {"n": "NOUN", "a": "ADJ"}


def same_features(ours, theirs):
    """Person, number, tense, mood, voice, gender and case. A form that is both middle and passive
    matches either, and one that shows no gender (ἡμᾶς) matches any."""
    voices = {ours[5], theirs[5]}
    return (
        ours[2:5] + ours[7] == theirs[2:5] + theirs[7]
        and (ours[1] == theirs[1] or ours[0] == "p")
        and (ours[6] == theirs[6] or "-" in (ours[6], theirs[6]))
        and (len(voices) == 1 or ("e" in voices and voices <= set("emp")))
    )


def score_analysis(words):
    analyzer, counts = Analyzer(), Counter()
    for form, lemma, tag in words:
        readings = analyzer.analyze(form)
        own = [each.xpos for each in readings if each.lemma == lemma]
        matching = [xpos for xpos in own if same_features(xpos, tag)]
        counts["lemma among the readings"] += bool(own)
        counts["lemma and features among the readings"] += bool(matching)
        counts["the same, with part of speech"] += any(xpos[0] == tag[0] for xpos in matching)
        counts["lemma of the first reading"] += bool(readings) and readings[0].lemma == lemma
    return {name: count / len(words) for name, count in counts.items()}


def cell_results(tables):
    """For each cell: its lemma, tag and variants, and the forms that `inflect` gives."""
    for lemma, cells in tables.items():
        ours = defaultdict(list)
        try:
            rows = inflections(lemma, pos=POS.get(next(iter(cells))[0]))
        except AegeanError:
            rows = []
        for form, analysis in rows:
            if analysis.degree is None:
                ours[analysis.xpos[2:5], analysis.xpos[7]].append((form, analysis.xpos))
        for tag, variants in cells.items():
            forms = [form for form, xpos in ours[tag[2:5], tag[7]] if same_features(xpos, tag)]
            yield lemma, tag, variants, forms


def score_inflection(tables):
    results = list(cell_results(tables))
    given = sum(not variants.isdisjoint(forms) for _, _, variants, forms in results)
    first = sum(bool(forms) and forms[0] in variants for _, _, variants, forms in results)
    return len(results), given / len(results), first / len(results)


def main():
    mirror = Path(os.environ["AEGEAN_MIRROR"]).expanduser()
    words = gold.perseus_dev(mirror)
    print(f"analyze, on the {len(words):,} words of UD Perseus dev")
    for name, share in score_analysis(words).items():
        print(f"  {share:.1%}  {name}")
    print("inflect: lemmas, cells, share given, share given first")
    for source in (gold.wiktionary, gold.unimorph, gold.greek_inflexion):
        tables = gold.tables(source, mirror)
        for part, is_held_out in (("tuning", False), ("held out", True)):
            own = {m: cells for m, cells in tables.items() if gold.is_held_out(m) == is_held_out}
            cells, given, first = score_inflection(own)
            print(f"  {source.__name__}, {part}: {len(own):,}  {cells:,}  {given:.1%}  {first:.1%}")


if __name__ == "__main__":
    main()
