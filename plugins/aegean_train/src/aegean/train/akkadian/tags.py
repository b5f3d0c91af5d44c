"""Gives every word both UD's tags and Oracc's, though most sources have only one of the two."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from aegean.tokens import Token
from aegean.train.examples import UNSURE

Tags = tuple[str | None, str | None, str | None]
"""UPOS, XPOS and features."""

UPOS_BY_ORACC = {
    "N": "NOUN",
    "V": "VERB",
    "AJ": "ADJ",
    "AV": "ADV",
    "NU": "NUM",
    "J": "INTJ",
    "PRP": "ADP",
    "DET": "ADP",
    "CNJ": "CCONJ",
    "SBJ": "SCONJ",
    "MOD": "PART",
    "DP": "DET",
    **dict.fromkeys(["REL", "IP", "XP", "QP", "PP", "RP"], "PRON"),
    **dict.fromkeys(
        ["PN", "RN", "LN", "DN", "CN", "MN", "GN", "SN", "TN", "WN", "EN", "QN", "ON"], "PROPN"
    ),
}
_USUAL_ORACC = {upos: tag for tag, upos in reversed(UPOS_BY_ORACC.items())} | {
    "PRON": "IP",
    "PROPN": UNSURE,
    "X": "u",
}

_AGREEMENT = ("Gender", "Number", "Person")
_POSSESSOR = tuple(f"{name}[psor]" for name in _AGREEMENT)
_OBJECT = tuple(f"{name}[obj]" for name in _AGREEMENT)
_NOMINAL = ("Case", "Gender", "Number")
_VERBAL = (*_AGREEMENT, "Mood", "VerbForm", "VerbStem")
_ALLOWED = {
    "NOUN": (*_NOMINAL, "NounBase", *_POSSESSOR),
    "PROPN": _NOMINAL,
    "ADJ": _NOMINAL,
    "DET": (*_NOMINAL, *_POSSESSOR),
    "PRON": (*_NOMINAL, "Person"),
    "ADP": _OBJECT,
    "VERB": (*_VERBAL, "Tense", "Case", "Ventive", "Subordinative", *_OBJECT, *_POSSESSOR),
}
_REQUIRED = {"NOUN": _NOMINAL, "PROPN": _NOMINAL}
_VALUE_NAMES = (
    "Nom Gen Acc Loc Masc Fem Com Sing Plur Dual 1 2 3 Bound Ind Imp Prec Proh Past Pres Perf "
    "Fin Inf Stat Part Yes G D S N Gt Dt St Gtn Dtn Stn Ntn Dtt"
)
_VALUES = frozenset(_VALUE_NAMES.split())


def _joined(features: dict[str, str]) -> str:
    return "|".join(map("=".join, sorted(features.items()))) or "_"


def _features(token: Token) -> str:
    """Its own, with those that its annotator passed over left open."""
    upos = token.upos or ""
    allowed = _ALLOWED.get(upos, ())
    own = {name: v for name, v in token.features().items() if name in allowed and v in _VALUES}
    if not own and upos in ("NOUN", "VERB"):
        return _joined(dict.fromkeys(allowed, UNSURE))
    if "Mood" in own and "VerbForm" not in own:
        own["VerbForm"] = "Fin" if "Tense" in own or own["Mood"] != "Ind" else UNSURE
    required = _VERBAL if own.get("VerbForm") == "Fin" else _REQUIRED.get(upos, ())
    return _joined(dict.fromkeys(required, UNSURE) | own)


def of_oracc(token: Token, follows_preposition: bool) -> Tags:
    """The tags of a word that has only Oracc's part of speech."""
    upos = UPOS_BY_ORACC.get(token.xpos or "")
    if upos is None:
        return None, None, None
    features = dict.fromkeys(_ALLOWED.get(upos, ()), UNSURE)
    if upos == "PROPN" and follows_preposition:
        # A model can give only tags that it has seen whole, and most kinds of name occur only here.
        gender = "Fem" if token.form.startswith(("{f}", "{munus}")) else "Masc"
        features = {"Case": "Gen", "Gender": gender, "Number": "Sing"}
    if token.xpos in ("DET", "REL") or token.form.replace("-", "") in ("ana", "ina"):
        features = {}
    return "SCONJ" if token.lemma == "šumma" else upos, token.xpos, _joined(features)


class Oracc:
    """Lends Oracc's parts of speech to the treebanks' words."""

    def __init__(self, tokens: Iterable[Token]) -> None:
        counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for token in tokens:
            if token.lemma and token.xpos and token.xpos in UPOS_BY_ORACC:
                counts[token.lemma.lower(), UPOS_BY_ORACC[token.xpos]][token.xpos] += 1
        self._tags = {entry: found.most_common(1)[0][0] for entry, found in counts.items()}

    def tags(self, token: Token) -> Tags:
        upos = token.upos
        if upos not in _USUAL_ORACC:
            return None, None, None
        if token.xpos and UPOS_BY_ORACC.get(token.xpos) == upos == "PROPN":
            return upos, token.xpos, _features(token)
        xpos = self._tags.get(((token.lemma or "").lower(), upos), _USUAL_ORACC[upos])
        return upos, "MOD" if token.lemma == "šumma" else xpos, _features(token)
