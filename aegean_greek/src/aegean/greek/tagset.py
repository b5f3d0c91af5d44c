"""The nine-letter tags of the Perseus treebanks, and how UD Perseus writes them."""

from functools import cache

UPOS = {
    "n": "NOUN", "v": "VERB", "a": "ADJ", "d": "ADV", "l": "DET", "g": "PART", "c": "CCONJ",
    "r": "ADP", "p": "PRON", "m": "NUM", "i": "INTJ", "u": "PUNCT", "x": "X",
}  # fmt: skip

_FINITE = "|VerbForm=Fin"

# For each place after the first: person, number, tense, mood, voice, gender, case and degree.
FEATURES = (
    {"1": "Person=1", "2": "Person=2", "3": "Person=3"},
    {"s": "Number=Sing", "p": "Number=Plur", "d": "Number=Dual"},
    {
        "p": "Tense=Pres",
        "i": "Aspect=Imp|Tense=Past",
        "r": "Aspect=Perf|Tense=Past",
        "l": "Tense=Pqp",
        "t": "Aspect=Perf|Tense=Fut",
        "f": "Tense=Fut",
        "a": "Tense=Past",
    },
    {
        "i": "Mood=Ind" + _FINITE,
        "s": "Mood=Sub" + _FINITE,
        "o": "Mood=Opt" + _FINITE,
        "m": "Mood=Imp" + _FINITE,
        "n": "VerbForm=Inf",
        "p": "VerbForm=Part",
    },
    {"a": "Voice=Act", "p": "Voice=Pass", "m": "Voice=Mid", "e": "Voice=Mid"},
    {"m": "Gender=Masc", "f": "Gender=Fem", "n": "Gender=Neut"},
    {"n": "Case=Nom", "g": "Case=Gen", "d": "Case=Dat", "a": "Case=Acc", "v": "Case=Voc"},
    {"c": "Degree=Cmp", "s": "Degree=Sup"},
)


@cache
def ud_features(tag: str) -> str:
    """UD's FEATS for a tag such as `n-s---fd-`; `_` if there are none."""
    found = (values.get(letter) for letter, values in zip(tag[1:], FEATURES, strict=False))
    return "|".join(sorted("|".join(filter(None, found)).split("|"))) or "_"


def read_tag(tag: str) -> tuple[str, str] | None:
    """UPOS and FEATS, if this is a Perseus tag."""
    return (UPOS.get(tag[0], "X"), ud_features(tag)) if len(tag) == 1 + len(FEATURES) else None
