"""Finds training sentences that an evaluation text also has, in whatever edition."""

from collections.abc import Iterable, Sequence

from aegean.letters import bare

SPAN = 6
SHARE = 0.3
# A sentence shorter than this, such as "τί δέ;", recurs by chance and gives nothing away.
SHORTEST = 4


def _spans(words: Sequence[str]) -> list[tuple[str, ...]]:
    letters = [bare(word) for word in words if word[:1].isalpha()]
    if len(letters) < SPAN:
        return [tuple(letters)] if len(letters) >= SHORTEST else []
    return list(zip(*(letters[start:] for start in range(SPAN)), strict=False))


class OverlapAudit:
    """Exact matching misses near twins, so this compares runs of six words, less their accents."""

    def __init__(self, evaluation: Iterable[Sequence[str]]) -> None:
        self._spans = {span for sentence in evaluation for span in _spans(sentence)}

    def overlaps(self, words: Sequence[str]) -> bool:
        """Whether at least 30% of the sentence's runs occur in the evaluation text."""
        spans = _spans(words)
        return bool(spans) and sum(map(self._spans.__contains__, spans)) >= SHARE * len(spans)
