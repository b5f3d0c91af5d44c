"""A token's features in plain words, for reading them and for searching by them."""

import re
from functools import lru_cache

from aegean.analysis import terms
from aegean.tokens import Token

_PERSEUS_TAG = re.compile(r"[a-z-][123-][spd-]([a-z])[a-z-]{5}")
_NEW_TESTAMENT_TAG = re.compile(r"V-2?([A-Z])[A-Z]{2}.*")
_MEDIOPASSIVE = re.compile(r"[vt].{4}e.{3}$|V-2?[A-Z][EN]")


@lru_cache(1 << 14)
def features(feats: str | None, xpos: str | None) -> dict[str, frozenset[str]]:
    """The UD features by lower-case name, with the tenses and moods of school grammar added."""
    pairs = (feature.partition("=") for feature in (feats or "").split("|"))
    found = {name.lower(): frozenset(value.split(",")) for name, _, value in pairs if value}
    if tense := _tense(found, xpos or ""):
        found["tense"] = found.get("tense", frozenset()) | {tense}
    if forms := found.get("verbform", frozenset()).intersection(terms.FEATURES["mood"]):
        found["mood"] = forms
    if _MEDIOPASSIVE.match(xpos or ""):
        found["voice"] = frozenset({"Mid", "Pass"})
    return found


def _tense(found: dict[str, frozenset[str]], xpos: str) -> str | None:
    if tag := _PERSEUS_TAG.fullmatch(xpos):
        return terms.PERSEUS_TENSES.get(tag[1])
    if tag := _NEW_TESTAMENT_TAG.fullmatch(xpos):
        return terms.NEW_TESTAMENT_TENSES.get(tag[1])
    return "Imp" if "Past" in found.get("tense", ()) and "Imp" in found.get("aspect", ()) else None


def describe(token: Token) -> str:
    """Such as `verb, aorist active indicative 3rd person singular`."""
    return _describe(token.upos, token.feats, token.xpos)


@lru_cache(1 << 14)
def _describe(upos: str | None, feats: str | None, xpos: str | None) -> str:
    found = features(feats, xpos)
    words = []
    for name, values in terms.FEATURES.items():
        said = [word for code, word in values.items() if code in found.get(name, ())]
        if name == "tense" and len(said) > 1:
            said = [word for word in said if word not in ("past", "future")]
        words += [" or ".join(said)] if said else []
    is_article = upos == "DET" and (
        (xpos or "").startswith(("l-", "T-")) or "Art" in found.get("prontype", ())
    )
    part = "article" if is_article else terms.PARTS_OF_SPEECH.get(upos or "", upos)
    return ", ".join(filter(None, [part, " ".join(words)]))


def base_relation(relation: str) -> str:
    """`nsubj` for `nsubj:pass`, and `sbj` for `SBJ_CO`."""
    return re.split("[:_]", relation.lower())[0]


def describe_relation(relation: str) -> str:
    return terms.RELATIONS.get(base_relation(relation), relation)
