"""Attaches punctuation by UD's guidelines: to the clause or phrase that it sets off."""

from collections.abc import Collection, Mapping, Sequence

_FINAL = {".", "?", "!"}


def attach_punctuation(heads: Sequence[int], marks: Mapping[int, str]) -> list[int]:
    """The heads with each mark moved so that it crosses no arc. Marks are leaves, given by id."""
    tree = _Tree(heads, marks)
    return [
        tree.head_for(id, marks[id] in _FINAL) if id in marks else head
        for id, head in enumerate(heads, 1)
    ]


class _Tree:
    """The words of a sentence, without its punctuation."""

    def __init__(self, heads: Sequence[int], marks: Collection[int]) -> None:
        self.heads = [0, *heads]
        self.words = [id for id in range(1, len(self.heads)) if id not in marks]
        self.chains = {word: self._ancestors(word) for word in self.words}
        self.first = {above: word for word in self.words[::-1] for above in self.chains[word]}
        self.last = {above: word for word in self.words for above in self.chains[word]}

    def _ancestors(self, word: int) -> list[int]:
        chain = []
        while word:
            chain.append(word)
            word = self.heads[word]
        return chain

    def head_for(self, mark: int, is_final: bool) -> int:
        """The top of the phrase on whichever side is lower, unless its old head will do."""
        left = self._climb([word for word in self.words if word < mark][-1:], mark)
        right = self._climb([word for word in self.words if word > mark][:1], mark)
        if not right or (left and is_final):
            path = left
        else:
            path = [
                head for head in self._lower(left, right, mark) if not self._crosses(mark, head)
            ]
        return self.heads[mark] if self.heads[mark] in path or not path else path[-1]

    def _climb(self, path: list[int], mark: int) -> list[int]:
        """From a neighbour of the mark up to the highest head that does not reach across it."""
        for parent in self.chains[path[0]][1:] if path else ():
            is_across = self.first[path[-1]] < mark < self.last[path[-1]]
            if is_across or (parent < mark) != (path[0] < mark):
                break
            path.append(parent)
        return path

    def _lower(self, left: list[int], right: list[int], mark: int) -> list[int]:
        if left and right[-1] in self.chains[left[-1]]:
            return left
        if not left or left[-1] in self.chains[right[-1]]:
            return right
        return left + right if self.heads[mark] in right else left

    def _crosses(self, mark: int, head: int) -> bool:
        low, high = sorted((mark, head))
        return any(not low <= self.heads[word] <= high for word in self.words if low < word < high)
