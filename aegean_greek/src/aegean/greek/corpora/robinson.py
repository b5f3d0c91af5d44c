"""Robinson's morphology codes, such as `V-AAI-3S`, in the terms of Universal Dependencies."""

import re
from functools import cache

PARTS_OF_SPEECH = {
    "N": "NOUN",
    "V": "VERB",
    "A": "ADJ",
    "T": "DET",
    "ADV": "ADV",
    "PREP": "ADP",
    "CONJ": "CCONJ",
    "COND": "SCONJ",
    "PRT": "PART",
    "INJ": "INTJ",
    **dict.fromkeys("PRCDKIXQFS", "PRON"),
}
SUBORDINATORS = frozenset({
    "ὅτι", "ἵνα", "ὡς", "ὥστε", "ὅτε", "ὅταν", "ὅπως", "ὅπου", "καθώς", "ὥσπερ", "ἕως", "ἐπεί",
    "ἐπειδή", "διότι", "καθάπερ", "καθότι",
})  # fmt: skip

CASES = {"N": "Nom", "G": "Gen", "D": "Dat", "A": "Acc", "V": "Voc"}
NUMBERS = {"S": "Sing", "P": "Plur"}
GENDERS = {"M": "Masc", "F": "Fem", "N": "Neut"}
TENSES = {
    "P": {"Tense": "Pres"},
    "I": {"Tense": "Past", "Aspect": "Imp"},
    "F": {"Tense": "Fut"},
    "A": {"Tense": "Past"},
    "R": {"Tense": "Past", "Aspect": "Perf"},
    "L": {"Tense": "Pqp"},
}
# Deponents go by their form, and a form that is middle or passive counts as middle.
VOICES = {"A": "Act", "M": "Mid", "P": "Pass", "E": "Mid", "D": "Mid", "O": "Pass", "N": "Mid"}
MOODS = {"I": "Ind", "S": "Sub", "O": "Opt", "M": "Imp"}
DEGREES = {"-C": "Cmp", "-S": "Sup"}

_VERB = re.compile(r"V-2?(.)(.)(.)")
# A possessive gives its owner's number before its own case.
_INFLECTION = re.compile(r"-([123])?(?:[SP](?=[NGDAV][SP]))?([NGDAV])?([SP])([MFN])?(?:-|$)")


def _features(code: str) -> dict[str, str | None]:
    features: dict[str, str | None] = {"Degree": DEGREES.get(code[-2:])}
    if verb := _VERB.match(code):
        tense, voice, mood = verb.groups()
        features |= TENSES.get(tense, {})
        features |= {"Voice": VOICES.get(voice), "Mood": MOODS.get(mood)}
        features["VerbForm"] = {"N": "Inf", "P": "Part"}.get(mood, "Fin")
    found = _INFLECTION.search(code, verb.end() if verb else 0)
    if found and (found[1] or found[2]):
        person, case, number, gender = found.groups()
        features |= {"Person": person, "Case": CASES.get(case), "Number": NUMBERS[number]}
        features["Gender"] = GENDERS.get(gender)
    return features


@cache
def universal(code: str, lemma: str) -> tuple[str, str]:
    """The UPOS and the features."""
    upos = PARTS_OF_SPEECH.get(code.partition("-")[0], "X")
    if upos == "NOUN" and lemma[:1].isupper():
        upos = "PROPN"
    elif upos == "CCONJ" and lemma in SUBORDINATORS:
        upos = "SCONJ"
    elif code == "A-NUI":
        upos = "NUM"
    pairs = sorted(f"{name}={value}" for name, value in _features(code).items() if value)
    return upos, "|".join(pairs) or "_"
