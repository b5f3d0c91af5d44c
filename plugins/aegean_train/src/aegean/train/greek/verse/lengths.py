"""Learns the lengths of α, ι and υ from scanned verse and from paradigms."""

import gzip
import math
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from aegean.greek.metre import lengths
from aegean.greek.metre.spelling import doubtful_vowels, sounds_of
from aegean.greek.text import betacode_to_unicode, normalize, tokenize_words
from aegean.greek.text.characters import COMBINING, GREEK
from aegean.greek.text.folding import BREVE, MACRON
from aegean.greek.text.memo import Memo
from aegean.train.greek.treebanks import find
from aegean.train.greek.verse.hypotactic import Verse

STEMS = "perseids-tools/morpheus/*/stemlib/Greek/stemsrc/*"
PARADIGMS = ("unimorph/grc/*/grc", "Urdatorn/grc-wiktionary/*/wiktionary_htmls/*.html")
_WORD = re.compile(f"[{GREEK}{COMBINING}]+")
_LENGTH = re.compile(f"[{MACRON}{BREVE}]")
_STEM = re.compile(r"^:(?:no|aj|de|vs|wd|vb):(\S+)", re.MULTILINE)

EPOCHS, RATE, SMALLEST = 6, 0.55, 2

Example = tuple[Sequence[str], float, float]
"""Features, the share of long readings, and how much it counts."""


def verse_examples(verses: Iterable[Verse]) -> Iterator[Example]:
    """A syllable's weight shows its vowel's length only where nothing else can cause it."""
    sounds = Memo(sounds_of, 1 << 20)
    seen: Counter[tuple[str, int, str]] = Counter()
    for verse in verses:
        words = tokenize_words(verse.text)
        slots = [
            (word, number, after)
            for word, after in zip(words, [*words[1:], ""], strict=False)
            for number in range(len(sounds[word][1]))
        ]
        if len(slots) != len(verse.weights):
            continue
        for (word, number, after), weight in zip(slots[:-1], verse.weights, strict=False):
            consonants, vowels, _ = sounds[word]
            if vowels[number].length:
                continue
            cluster = consonants[number + 1]
            is_last = number == len(vowels) - 1
            cluster = (cluster + (sounds[after][0][0] if is_last else "")).replace("’", "")
            is_open = len(cluster) < 2 and cluster not in ("ζ", "ξ", "ψ")
            if (is_open or weight == "u") and (cluster or not is_last):
                seen[word, number, weight] += 1
    for word in sorted({word for word, _, _ in seen}):
        for number, features in doubtful_vowels(*sounds[word]):
            long, short = seen[word, number, "-"], seen[word, number, "u"]
            if long + short:
                yield features, long / (long + short), 1 + math.log(long + short) / 2


def stem_examples(mirror: Path) -> Iterator[Example]:
    """Morpheus marks many long vowels and some short ones."""
    text = "\n".join(path.read_text("latin-1") for path in find(mirror, STEMS))
    for stem in sorted({stem.replace("-", "") for stem in _STEM.findall(text)}):
        if "_" not in stem and "^" not in stem:
            continue
        consonants, vowels, letters = sounds_of(betacode_to_unicode(stem))
        place = 1
        for before, vowel in zip(consonants, vowels, strict=False):
            place += len(before)
            if vowel.letters in ("α", "ι", "υ") and vowel.length and not vowel.has_iota:
                features = lengths.features(f"^{letters}", place)
                yield [*features, "stem"], float(vowel.length == "L"), 0.7
            place += len(vowel.letters)


def paradigm_examples(mirror: Path) -> Iterator[Example]:
    """Wiktionary's nouns and verbs, which show the Attic endings that epic lacks."""
    text = " ".join(path.read_text("utf-8") for files in PARADIGMS for path in find(mirror, files))
    words = {normalize(word, "NFD") for word in set(_WORD.findall(text))}
    for word in sorted(word for word in words if _LENGTH.search(word)):
        marked, plain = sounds_of(word)[1], sounds_of(_LENGTH.sub("", word))
        if len(marked) == len(plain[1]):
            for number, features in doubtful_vowels(*plain):
                if length := marked[number].length:
                    yield features, float(length == "L"), 0.6


def fit(examples: list[Example]) -> dict[str, float]:
    """Logistic regression by AdaGrad."""
    weights: defaultdict[str, float] = defaultdict(float)
    squares: defaultdict[str, float] = defaultdict(lambda: 0.3)
    shuffle = random.Random(0).shuffle
    for _ in range(EPOCHS):
        shuffle(examples)
        for features, share, count in examples:
            odds = max(-20.0, min(20.0, sum(map(weights.__getitem__, features))))
            error = count * (share - 1 / (1 + math.exp(-odds)))
            if abs(error) > 0.005:
                for name in features:
                    squares[name] += error * error
                    weights[name] += RATE * error / math.sqrt(squares[name])
    del weights["stem"]
    return weights


def write_lengths(mirror: Path, verses: Iterable[Verse], path: Path = lengths.WEIGHTS) -> None:
    names = defaultdict(list)
    for name, weight in fit(
        [*verse_examples(verses), *stem_examples(mirror), *paradigm_examples(mirror)]
    ).items():
        if abs(tenths := round(10 * weight)) >= SMALLEST:
            names[tenths].append(name)
    rows = ["\t".join([str(tenths), *sorted(names[tenths])]) for tenths in sorted(names)]
    path.write_bytes(gzip.compress("\n".join([lengths.HEADER, *rows]).encode(), mtime=0))
