"""What the headings of LSJ say of each word's inflection."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from aegean.greek.text.folding import fold
from aegean.letters import bare
from aegean.train.greek.lexicon.corpus import is_word
from aegean.train.greek.treebanks import find

_ENTRIES = "scaife-viewer/atlas-data-prep/*/test-data/dictionaries/{}/entries_*.jsonl"
_FIELD = '"{}": ("(?:[^"\\\\]|\\\\.)*")'
_HEADWORD, _DEFINITION, _KEY = (
    re.compile(_FIELD.format(n)) for n in ("headword", "definition", "key")
)
_ARTICLES = {"ὁ": "m", "ἡ": "f", "τό": "n", "οἱ": "m", "αἱ": "f", "τά": "n"}
_NEUTERS = {"ον", "εσ", "εν", "υ", "ουν", "αν", "ι", "ων"}
_ASIDE = re.compile(r"\[[^\]]*\]|\([^)]*\)|<[^>]*>")
# The source sometimes runs a headword and its feminine together: Ἀθηναῖος α, ον.
_MISSING_COMMA = re.compile(r"^(\s*[^\s,]+)(?=\s+[αηάή],)")
_CROSS_REFERENCE = re.compile(r"\b(v\.|for|of|crasis|aor\.|pf\.|impf\.|fut\.|inf\.|part\.)\s")


class Heading(NamedTuple):
    lemma: str
    pos: str
    """Empty if the heading does not say."""
    genders: str = ""
    endings: tuple[str, ...] = ()
    """Bare: a noun's genitive, or an adjective's other genders."""
    long: tuple[int, ...] = ()
    """The places of the letters that are marked long."""


def _field(pattern: re.Pattern[str], line: str) -> str:
    found = pattern.search(line)
    return str(json.loads(found[1])) if found else ""


def _heading(lemma: str, text: str, has_gloss: bool) -> Heading | None:
    plain = _MISSING_COMMA.sub(r"\1,", _ASIDE.sub("", text))
    items = [item.strip() for item in re.split("[,:;]| and | or ", plain)[1:7]]
    words = [fold(item.split()[-1].strip("-‐")) if item else "" for item in items]
    genders = "".join(dict.fromkeys(_ARTICLES[word] for word in words[:4] if word in _ARTICLES))
    greek = [bare(word) for word in words if is_word(word) and word not in _ARTICLES]
    if re.search("(ω|μι|μαι)$", bare(lemma)) and not genders and "Adv" not in text[:40]:
        return Heading(lemma, "v") if has_gloss or not _CROSS_REFERENCE.search(text) else None
    if genders:
        before = words[: next(place for place, word in enumerate(words) if word in _ARTICLES)]
        if not _NEUTERS & set(map(bare, before[-1:])) or bare(lemma)[-2:] not in ("οσ", "ησ"):
            return Heading(lemma, "n", genders, tuple(bare(w) for w in before if is_word(w))[:1])
    for count in (1, 2):
        if len(greek) >= count and greek[count - 1] in _NEUTERS:
            return Heading(lemma, "a", "", tuple(greek[:count]))
    if "Adv." in text[:40]:
        return Heading(lemma, "d")
    return Heading(lemma, "") if has_gloss and not _CROSS_REFERENCE.search(text[:60]) else None


def headings(mirror: Path) -> Iterator[Heading]:
    """The entries for words, without those that only send a form to its lemma."""
    for path in find(mirror, _ENTRIES.format("lsj")):
        for line in path.read_text("utf-8").splitlines():
            lemma = fold(_field(_HEADWORD, line).rstrip("0123456789"))
            text = _field(_DEFINITION, line)[:160]
            if is_word(lemma) and (heading := _heading(lemma, text, "<i>" in line)):
                letters = re.findall("[a-z][^a-z]*", _field(_KEY, line[line.rfind('"key"') :]))
                long = [
                    place
                    for place, letter in enumerate(letters)
                    if "_" in letter and "^" not in letter
                ]
                yield heading._replace(long=tuple(long)) if len(letters) == len(lemma) else heading
