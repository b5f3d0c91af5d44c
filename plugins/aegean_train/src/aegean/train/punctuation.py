"""Attaches punctuation by UD's guidelines: to the clause or phrase that it sets off."""

from collections.abc import Sequence

from aegean.train.examples import Arc

_FINAL = {".", "?", "!"}


def attach_punctuation(arcs: Sequence[Arc], forms: Sequence[str]) -> list[Arc]:
    """The same tree with each `punct` leaf moved so that it crosses no arc where it can."""
    heads = [0, *(arc.head for arc in arcs)]
    words = [id for id, arc in enumerate(arcs, 1) if arc.relation != "punct"]
    marks = [id for id, arc in enumerate(arcs, 1) if arc.relation == "punct"]
    if not marks:
        return list(arcs)
    chains = {word: _ancestors(word, heads) for word in words}
    first, last = {word: word for word in words}, {word: word for word in words}
    for word, chain in chains.items():
        for ancestor in chain:
            first[ancestor], last[ancestor] = min(first[ancestor], word), max(last[ancestor], word)

    def climb(start: int | None, mark: int) -> list[int]:
        """From a neighbour of the mark up to the highest head that does not reach across it."""
        if start is None:
            return []
        path = [start]
        for parent in chains[start][1:]:
            if (parent < mark) != (start < mark) or first[path[-1]] < mark < last[path[-1]]:
                break
            path.append(parent)
        return path

    def crosses(mark: int, head: int) -> bool:
        low, high = sorted((mark, head))
        return any(not low <= heads[word] <= high for word in words if low < word < high)

    moved = list(arcs)
    for mark in marks:
        left = climb(max((word for word in words if word < mark), default=None), mark)
        right = climb(min((word for word in words if word > mark), default=None), mark)
        if left and forms[mark - 1] in _FINAL:
            right = []
        if left and right and right[-1] in chains[left[-1]]:
            path = left
        elif left and right and left[-1] in chains[right[-1]]:
            path = right
        else:
            path = left + right if heads[mark] in right else left or right
        if right:
            path = [head for head in path if not crosses(mark, head)]
        if heads[mark] not in path:
            moved[mark - 1] = Arc(path[-1], "punct")
    return moved


def _ancestors(word: int, heads: Sequence[int]) -> list[int]:
    chain = []
    while word:
        chain.append(word)
        word = heads[word]
    return chain
