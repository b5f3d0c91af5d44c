"""Exact word accuracy: a word is right only if its whole encoded string is."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from aegean.errors import unknown
from aegean.semitic.alphabets import get_alphabet
from aegean.semitic.analyzer import BATCH_WORDS, Analyzer, load
from aegean.semitic.datasets import TEXTS, split
from aegean.semitic.encoding import lexemes
from aegean.semitic.verses import PathLike, Verse
from aegean.tables import Table

_VERSES_A_BATCH = BATCH_WORDS // 15


class Score(NamedTuple):
    """Shares of the words, from 0 to 1."""

    words: int
    accuracy: float
    lexeme_accuracy: float
    """With all their lexemes right."""
    unseen: float
    """With consonants that the model's lexicon lacks."""
    unseen_accuracy: float


def _share(hits: Sequence[bool]) -> float:
    return sum(hits) / max(len(hits), 1)


def score(analyzer: Analyzer, verses: Sequence[Verse]) -> Score:
    rows = []
    for start in range(0, len(verses), _VERSES_A_BATCH):
        batch = verses[start : start + _VERSES_A_BATCH]
        for verse, rankings in zip(batch, analyzer.rank([v.words for v in batch]), strict=True):
            for word, right, ranking in zip(verse.words, verse.analyses, rankings, strict=True):
                is_right = (found := ranking[0][1]) == right
                is_unseen = not analyzer.search.lexicon.analyses(word)[0]
                rows.append((is_right, is_right or lexemes(found) == lexemes(right), is_unseen))
    unseen = [is_right for is_right, _, is_unseen in rows if is_unseen]
    accuracy, lexeme_accuracy, unseen_share = (_share([row[n] for row in rows]) for n in range(3))
    return Score(len(rows), accuracy, lexeme_accuracy, unseen_share, _share(unseen))


def evaluate(language: str, part: str = "test", model: PathLike | None = None) -> dict[str, Score]:
    """The scores on `dev` or `test` of the ETCBC's data, for each way of writing the language."""
    if part not in ("dev", "test"):
        raise unknown("split", part, ("dev", "test"))
    analyzer = load(language, model)
    verses = split(TEXTS[language].verses())[part]
    return {
        name: score(analyzer, [verse.respelt(respell) for verse in verses])
        for name, respell in get_alphabet(language).writings.items()
    }


def score_table(scores: Mapping[str, Score]) -> Table:
    """In per cent."""
    rows = [
        [name, words, *(round(100 * share, 2) if words else None for share in shares)]
        for name, (words, *shares) in scores.items()
    ]
    return Table(["text", *Score._fields], rows)
