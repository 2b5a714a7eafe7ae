"""Prompt lookup: drafts the tokens that followed the same n-gram earlier in the sequence."""

from collections.abc import Mapping
from weakref import WeakKeyDictionary

from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.core.tree import ROOT, Tree
from ovspec_pipelines.speculation.drafters.base import Drafter

# How often the next token repeats after a match of 1, 2, ... tokens, in small models' answers.
_PROBS = (0.12, 0.38, 0.52, 0.63, 0.7, 0.83)
_LONGEST = len(_PROBS)


class LookupDrafter(Drafter):
    def __init__(self, *, beside_head: bool) -> None:
        self._beside_head = beside_head
        self._indexes: WeakKeyDictionary[Sequence, _Index] = WeakKeyDictionary()

    def propose(self, trees: Mapping[Sequence, Tree]) -> None:
        for sequence, tree in trees.items():
            if not tree.limits.size or (tree.limits.fixed and self._beside_head):
                continue
            tokens, longest = sequence.tokens, sequence.config.max_ngram_size or _LONGEST
            start, matched = self._indexes.setdefault(sequence, _Index()).match(tokens, longest)
            node = ROOT
            for depth in range(tree.limits.size if matched else 0):
                # A match that runs off the end of the sequence repeats itself.
                token = tokens[start + depth % (len(tokens) - start)]
                node = tree.add(node, token, _PROBS[min(matched + depth, _LONGEST) - 1], "lookup")


class _Index:
    """For each n-gram, the position after its latest occurrence."""

    def __init__(self) -> None:
        self._after: dict[tuple[int, ...], int] = {}
        self._indexed = 1

    def match(self, tokens: list[int], longest: int) -> tuple[int, int]:
        """Finds the longest suffix that occurred earlier. Returns the position after that
        occurrence, and the suffix's length."""
        for end in range(self._indexed, len(tokens)):
            for start in range(max(0, end - _LONGEST), end):
                self._after[tuple(tokens[start:end])] = end
        self._indexed = len(tokens)
        for length in range(min(longest, _LONGEST, len(tokens)), 0, -1):
            if position := self._after.get(tuple(tokens[-length:])):
                return position, length
        return 0, 0
