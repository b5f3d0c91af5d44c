"""Learns from the treebanks which beginnings of words are those of compounds."""

import gzip
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Set
from pathlib import Path

from aegean.greek.sounds.compounds import FIXED, HEADER, LONGEST_KEY, PREFIXES, TABLE
from aegean.greek.text import betacode_to_unicode, normalize
from aegean.greek.text.folding import ROUGH
from aegean.letters import bare
from aegean.train.greek.treebanks import AGDT, GORMAN, PEDALION, find

VERBS = "perseids-tools/morpheus/*/stemlib/Greek/stemsrc/vbs.cmp.*"
VOWELS = tuple("αεηιουω")

_WORD = re.compile(r' form="([^"]+)"[^>]*? lemma="([^"\d]+)')
_COMPOUND_VERB = re.compile(r"^(\S+)\s+([^\s,-]+)[,-]", re.MULTILINE)
_START = re.compile("|".join(sorted(PREFIXES, key=len, reverse=True)))
_ASPIRATED = str.maketrans("φθ", "πτ")
_ALWAYS = ("δυσ", "συν", "ξυν", "υπερ")
_OTHER_SPELLINGS = {"εκ": "εξ", "εσ": "εισ", "ξυν": "συν"}


def _preverb(prefix: str) -> str:
    full = prefix + PREFIXES[prefix]
    return _OTHER_SPELLINGS.get(full) or (full if full == "αμφι" else full.translate(_ASPIRATED))


def compound_verbs(mirror: Path) -> dict[str, str]:
    """Each compound verb's first preposition."""
    text = "\n".join(path.read_text("latin-1") for path in find(mirror, VERBS))
    pairs = (map(bare, map(betacode_to_unicode, pair)) for pair in _COMPOUND_VERB.findall(text))
    return {verb: _OTHER_SPELLINGS.get(preverb, preverb) for verb, preverb in pairs}


def union(
    form: str, lemma: str, verbs: Mapping[str, str], lemmas: Set[str], stems: Set[str]
) -> int:
    """The length of the form's first part, or 0 if sound alone divides it rightly."""
    for prefix in (each for each in sorted(PREFIXES, key=len)[::-1] if form.startswith(each)):
        lost, rest = PREFIXES[prefix], form[len(prefix) :]
        if lost and not rest.startswith(VOWELS):
            continue
        own = lemma[len(prefix) :]
        keeps_vowel = lost and rest[0] == lost and own[:1] == lost and own[1:2] not in VOWELS
        if keeps_vowel and (own not in lemmas or (len(own) > 4 and own[1:] in lemmas)):
            continue
        listed = verbs.get(lemma)
        if listed == _preverb(prefix) or (not listed and _holds(lemma, prefix, lemmas, stems)):
            return len(prefix)
    return 0


def _holds(lemma: str, prefix: str, lemmas: Set[str], stems: Set[str]) -> bool:
    """Whether the rest of a lemma is a word too, or begins as a compound verb's does."""
    own, is_verb = lemma[len(prefix) :], lemma.endswith(("ω", "μι", "μαι"))
    if not lemma.translate(_ASPIRATED).startswith(prefix.translate(_ASPIRATED)):
        return False
    if prefix == "προσ" and own[:1] not in VOWELS and f"σ{own}" in lemmas:
        return False
    if is_verb and own[:1] == PREFIXES[prefix] and len(own) > 4 and own[1:] in lemmas:
        return True
    breathing = "h" if lemma[len(prefix) - 1] in "φθ" and prefix != "αμφ" else ""
    is_word = len(own) > (2 if is_verb else 4) and breathing + own in lemmas
    return is_word or lemma[: len(prefix) + 5] in stems or (prefix in _ALWAYS and len(own) > 3)


def decisions(votes: Mapping[str, Counter[int]]) -> Iterator[tuple[str, int]]:
    """Only those beginnings whose majority differs from that of the next shorter one."""
    tallies: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for form, tally in votes.items():
        key, (length, _) = f"{form[:LONGEST_KEY]}$", max(sorted(tally.items()), key=lambda t: t[1])
        for end in range(2, len(key) + 1):
            tallies[key[:end]][length if length < end else 0] += 1
    chosen: dict[str, int] = {}
    for key in sorted(tallies):
        inherited = chosen.get(key[:-1], 0)
        tally = tallies[key]
        chosen[key] = max(sorted(tally), key=lambda n: (tally[n], n == inherited))
        if chosen[key] != inherited:
            yield key, chosen[key]


def write_compounds(mirror: Path, path: Path = TABLE) -> None:
    seen: Counter[tuple[str, str]] = Counter()
    for file in (file for files in (AGDT, GORMAN, PEDALION) for file in find(mirror, files)):
        seen.update(_WORD.findall(file.read_text("utf-8")))
    verbs = compound_verbs(mirror)
    seen.update((verb, verb) for verb in {*verbs, *(lemma for _, lemma in seen)})
    lemmas = {bare(lemma) for _, lemma in seen if lemma.islower()}
    lemmas |= {f"h{bare(lemma)}" for _, lemma in seen if ROUGH in normalize(lemma[:2], "NFD")}
    stems = {
        verb[: start.end() + 5]
        for verb in verbs
        if (start := _START.match(verb)) and verbs[verb] == _preverb(start[0])
    }
    votes: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for (form, lemma), count in seen.items():
        if _START.match(plain := bare(form)) and plain.isalpha():
            votes[plain][union(plain, bare(lemma), verbs, lemmas, stems)] += count
    table = dict(decisions(votes)) | {word.replace("-", ""): word.index("-") for word in FIXED}
    rows = [
        " ".join(sorted(key for key in table if table[key] == length))
        for length in range(max(table.values()) + 1)
    ]
    path.write_bytes(gzip.compress("\n".join([HEADER, *rows]).encode(), mtime=0))
