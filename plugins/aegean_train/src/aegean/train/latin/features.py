"""One set of features for all the sources. EvaLatin has no genders, so the others lend theirs."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from aegean.train.examples import UNSURE
from aegean.train.latin.nodes import Node, Tree

NOMINAL = ("Case", "Number", "Gender", "Degree", "Abbr")
VERBAL = ("VerbForm", "Aspect", "Voice")
FINITE = ("Mood", "Tense", "Person", "Number")
LEXICAL = ("PronType", "Poss", "Reflex", "Polarity", "NumType", "Person")
GENDERS = ("Masc", "Fem", "Neut")

_RENAMED = {"Plural": "Plur", "Inch": "Imp", "Conv": "Part"}
_GENDERLESS = {"ego", "tu", "nos", "uos", "sui"}
_UNINFLECTED = {"ADP", "ADV", "CCONJ", "SCONJ", "PART", "INTJ", "X"}
_PLUPERFECT = re.compile(r"(era|sse)(m|s|t|mus|tis|nt)$")
# The share of a word's occurrences that settles its gender.
_SETTLED = 0.95


def _inflection(node: Node, tells_gerunds: bool) -> dict[str, str]:
    names: Sequence[str] = NOMINAL
    if node.upos in _UNINFLECTED:
        names = ("Degree", "Abbr")
    elif node.upos in ("VERB", "AUX"):
        names = (*VERBAL, *(FINITE if node.verb_form == "Fin" else NOMINAL))
    own = node.features
    kept = {name: _RENAMED.get(own[name], own[name]) for name in names if name in own}
    if kept.get("Degree") not in ("Cmp", "Abs"):
        kept.pop("Degree", None)
    if node.upos == "AUX":
        kept.pop("Voice", None)
    if node.verb_form == "Fin" and kept.get("Aspect") == "Perf" and kept.get("Tense") != "Fut":
        kept["Tense"] = "Pqp" if _PLUPERFECT.search(node.form) else "Past"
    if not tells_gerunds and (kept.get("Aspect"), kept.get("Voice")) == ("Prosp", "Pass"):
        may_be_gerund = node.form.endswith(("ndum", "ndi", "ndo")) and node.case != "Nom"
        is_neuter = kept.get("Gender", "Neut") == "Neut"
        kept["VerbForm"] = UNSURE if may_be_gerund and is_neuter else "Gdv"
    if node.lemma in _GENDERLESS and node.upos == "PRON":
        kept.pop("Gender", None)
    elif "Case" in kept and kept.get("Gender") not in GENDERS:
        kept["Gender"] = UNSURE
    if (node.lemma, node.upos) == ("sui", "PRON"):
        kept.pop("Number", None)
    return {name: UNSURE if "," in value else value for name, value in kept.items()}


def _lexical_features(nodes: Iterable[Node]) -> dict[tuple[str, str], dict[str, str]]:
    """Those that go with the lemma, and not with its form."""
    counts: defaultdict[tuple[str, str], Counter[tuple[tuple[str, str], ...]]]
    counts = defaultdict(Counter)
    for node in nodes:
        if node.upos not in ("VERB", "AUX", "NOUN", "PROPN"):
            pairs = (pair for pair in node.features.items() if pair[0] in LEXICAL)
            counts[node.lemma, node.upos][tuple(pairs)] += 1
    return {entry: dict(found.most_common(1)[0][0]) for entry, found in counts.items()}


def _gender_key(node: Node) -> tuple[str | None, ...]:
    if node.upos in ("NOUN", "PROPN"):
        return (node.lemma,)
    return node.lemma, node.form.lower(), node.case, node.features.get("Number")


def _lend_genders(nodes: Sequence[Node]) -> None:
    counts: defaultdict[tuple[str | None, ...], Counter[str]] = defaultdict(Counter)
    for node in nodes:
        if node.features.get("Gender") in GENDERS:
            counts[_gender_key(node)][node.features["Gender"]] += 1
    for node in nodes:
        if node.features.get("Gender") == UNSURE and (found := counts.get(_gender_key(node))):
            [(gender, count)] = found.most_common(1)
            is_noun = node.upos in ("NOUN", "PROPN")
            if count >= _SETTLED * found.total() and (is_noun or _shows_gender(node, count)):
                node.features["Gender"] = gender


def _shows_gender(node: Node, count: int) -> bool:
    """Whether the ending allows one gender only, or the word has had no other in many uses."""
    return count >= 10 or node.form.endswith(("us", "a", "ae", "am", "as", "os", "arum"))


def harmonise_features(sources: Mapping[str, Sequence[Tree]]) -> None:
    lexical = _lexical_features(node for tree in sources["lasla"] for node in tree)
    for source, trees in sources.items():
        for tree in trees:
            for node in tree:
                inflection = _inflection(node, tells_gerunds=source in ("lasla", "circse"))
                node.features = inflection | lexical.get((node.lemma, node.upos), {})
    _lend_genders([node for trees in sources.values() for tree in trees for node in tree])
