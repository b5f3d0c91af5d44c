"""Analysed verses as the arrays that the trainer takes. Each gap in a word is a word to it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain

import attrs
import numpy as np

from aegean.onnx.features import embedding_rows
from aegean.onnx.spelling import Hashes
from aegean.semitic.alphabets import Alphabet
from aegean.semitic.datasets import BLOCK_VERSES
from aegean.semitic.encoding import edits_of
from aegean.semitic.features import LENGTH_STEP, gap_features, lay_out
from aegean.semitic.lexicon import Lexicon
from aegean.semitic.spelling import Spelling
from aegean.semitic.verses import Verse
from aegean.train.batches import LONGEST_SENTENCE
from aegean.train.encoding import Encoded, Vocabulary
from aegean.train.inventory import IGNORED, TagFactors, build_lexicon

FOLDS = 12
# The first dataset may follow other conventions than the last, so its words count for less.
EARLIER_TRUST = 0.25
PRACTICE = {"hebrew": (3, 1, 1), "syriac": (5, 1)}
"""The shares of training that go to each of an alphabet's `writings`."""

Respelling = Callable[[Spelling], Spelling]


@attrs.frozen
class Source:
    name: str
    alphabet: Alphabet
    verses: Sequence[Verse]

    @property
    def respellings(self) -> dict[Respelling, int]:
        """The ways in which users write the language, and how often each is practised."""
        ways = self.alphabet.writings.values()
        return dict(zip(ways, PRACTICE[self.alphabet.id], strict=True))

    @property
    def gaps(self) -> int:
        return sum(len(word.letters) + 1 for verse in self.verses for word in verse.words)

    def fold(self, number: int) -> list[Verse]:
        size = BLOCK_VERSES if len(self.verses) >= BLOCK_VERSES * FOLDS else 1
        return [verse for place, verse in enumerate(self.verses) if place // size % FOLDS == number]


def learn_lexicon(
    sources: Sequence[Source], alphabet: Alphabet, base: Lexicon | None, without: int = -1
) -> Lexicon:
    """From all the sources in one language, less one fold of each. It adds to `base`."""
    own = [source for source in sources if source.alphabet is alphabet]
    counts: defaultdict[tuple[Spelling, str], float] = defaultdict(float)
    for source in own:
        verses = (v for fold in range(FOLDS) if fold != without for v in source.fold(fold))
        found = Counter(chain.from_iterable(zip(v.words, v.analyses, strict=True) for v in verses))
        for pair, count in found.items():
            counts[pair] += count if source is own[-1] else count * EARLIER_TRUST
    return Lexicon.of(counts, base)


class Gaps:
    """Gathers verses. A spelling with one analysis has one set of rows for each lexicon."""

    def __init__(self) -> None:
        self.features: list[Hashes] = []
        self.edits: list[str] = []
        self._sizes: list[int] = []
        self._verses: defaultdict[int, list[list[int]]] = defaultdict(list)

    def add(
        self, verses: Iterable[Verse], source: int, lexicon: Lexicon, ways: Mapping[Respelling, int]
    ) -> None:
        ids: dict[tuple[Spelling, str], int] = {}
        first = len(self._sizes)
        for verse in verses:
            for respell, times in ways.items():
                pairs = zip(map(respell, verse.words), verse.analyses, strict=True)
                self._verses[source] += [
                    [ids.setdefault(p, first + len(ids)) for p in pairs]
                ] * times
        self.features.append(gap_features((word for word, _ in ids), lexicon))
        self.edits += chain.from_iterable(edits_of(analysis) for _, analysis in ids)
        self._sizes += [len(word.letters) + 1 for word, _ in ids]

    def commonest(self, most: int) -> Hashes:
        """The features that the most distinct words have."""
        distinct, counts = np.unique(np.concatenate(self.features), return_counts=True)
        kept = np.argsort(-counts, kind="stable")[:most]
        return np.union1d(distinct[kept[counts[kept] > 1]], np.zeros(1, np.uint64))

    def encoded(self, vocabulary: Vocabulary) -> Encoded:
        longest = LONGEST_SENTENCE - LONGEST_SENTENCE % LENGTH_STEP
        laid = [lay_out(verses, self._sizes, longest) for verses in self._verses.values()]
        lengths, kinds = (np.concatenate(arrays) for arrays in zip(*laid, strict=True))
        rows = np.concatenate([embedding_rows(part, vocabulary.features) for part in self.features])
        ids = {tag[0]: id for id, tag in enumerate(vocabulary.tags)}
        no_arcs = np.empty((len(kinds), 0), np.int16)
        # The last row and the last tag are those of padding.
        return Encoded(
            starts=np.cumsum(lengths) - lengths,
            lengths=lengths,
            sources=np.repeat(list(self._verses), [len(own) for own, _ in laid]),
            kinds=kinds.astype(np.int32),
            heads=no_arcs,
            relations=no_arcs,
            rows=np.pad(rows, [(0, 1), (0, 0)]),
            given_rows=np.zeros((len(rows) + 1, 1), np.int32),
            tags=np.array([*(ids.get(edit, IGNORED) for edit in self.edits), IGNORED]),
        )


def learn_gaps(
    sources: Sequence[Source], most: int, base: Vocabulary | None, lexica: Mapping[str, Lexicon]
) -> tuple[Vocabulary, Encoded]:
    """A verse is shown a lexicon that lacks its own fold, as new text will be.

    `base` and `lexica`, by language, are those of a model that is being fine-tuned.
    """
    gaps = Gaps()
    for alphabet in dict.fromkeys(source.alphabet for source in sources):
        for fold in range(FOLDS):
            lexicon = learn_lexicon(sources, alphabet, lexica.get(alphabet.id), without=fold)
            for number, source in enumerate(sources):
                if source.alphabet is alphabet and (verses := source.fold(fold)):
                    gaps.add(verses, number, lexicon, source.respellings)
    old = base.tags if base else []
    tags = [*old, *sorted({(edit, "", "") for edit in gaps.edits}.difference(old))]
    features = gaps.commonest(most)
    vocabulary = Vocabulary(
        sources=[source.name for source in sources],
        tags=tags,
        factors=TagFactors.of(tags),
        relations=[],
        lemmas=[],
        readings={},
        lexicon=build_lexicon({}, [], tags, None),
        features=np.union1d(features, base.features) if base else features,
    )
    return vocabulary, gaps.encoded(vocabulary)
