"""Prompt lookup: drafts the tokens that followed the same n-gram earlier in the sequence, or in
an earlier answer with the same cache salt."""

from collections.abc import Mapping
from weakref import WeakKeyDictionary

import numpy as np

from ovspec_pipelines.core.batch import Floats
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.core.tree import LOOKUP, ROOT, Tree
from ovspec_pipelines.speculation.drafters.base import Drafter
from ovspec_pipelines.speculation.drafters.history import AnswerHistory

_LONGEST_INDEXED, _LONGEST = 6, 32  # matches, in tokens
# How often the next token repeats after a match of 1, 2, ... tokens, in small models' answers.
_PROBS = np.interp(
    range(1, _LONGEST + 1),
    (1, 2, 3, 4, 6, 8, 12, 16, 24, _LONGEST),
    (0.12, 0.38, 0.52, 0.61, 0.68, 0.76, 0.85, 0.91, 0.96, 0.98),
).tolist()


class LookupDrafter(Drafter):
    def __init__(self, *, beside_head: bool, history: AnswerHistory | None = None) -> None:
        self._beside_head, self._history = beside_head, history
        self._indexes: WeakKeyDictionary[Sequence, _Index] = WeakKeyDictionary()

    def propose(self, trees: Mapping[Sequence, Tree]) -> None:
        for sequence, tree in trees.items():
            if not tree.limits.size or (tree.limits.fixed and self._beside_head):
                continue
            node, (guesses, matched) = ROOT, self._guesses(sequence, tree.limits.size)
            for length, token in enumerate(guesses, matched):
                node = tree.add(node, token, _PROBS[min(length, _LONGEST) - 1], LOOKUP)

    def on_commit(self, sequence: Sequence, count: int, hidden: Floats | None) -> None:
        if self._history and sequence.finished:
            self._history.add(sequence.generated, sequence.config.cache_salt)

    def _guesses(self, sequence: Sequence, count: int) -> tuple[list[int], int]:
        """What followed the longest match, and that match's length."""
        tokens = sequence.tokens
        longest = min(sequence.config.max_ngram_size or _LONGEST, _LONGEST)
        start, matched = self._indexes.setdefault(sequence, _Index()).match(tokens, longest)
        if self._history:
            salt = sequence.config.cache_salt
            earlier, length = self._history.match(tokens, longest, count, salt)
            if earlier and length > matched:
                return earlier, length
        # A match that runs off the end of the sequence repeats itself.
        places = (start + depth % (len(tokens) - start) for depth in range(count if matched else 0))
        return [tokens[place] for place in places], matched


class _Index:
    """For each n-gram, the position after its latest occurrence."""

    def __init__(self) -> None:
        self._after: dict[tuple[int, ...], int] = {}
        self._indexed = 1

    def match(self, tokens: list[int], longest: int) -> tuple[int, int]:
        """Finds the longest suffix that occurred earlier. Returns the position after that
        occurrence, and the suffix's length."""
        for end in range(self._indexed, len(tokens)):
            for start in range(max(0, end - _LONGEST_INDEXED), end):
                self._after[tuple(tokens[start:end])] = end
        self._indexed = len(tokens)
        for length in range(min(longest, _LONGEST_INDEXED, len(tokens)), 0, -1):
            if position := self._after.get(tuple(tokens[-length:])):
                # The index knows only short n-grams, so find how far back the match really goes.
                matched, most = length, min(position, longest)
                while matched < most and tokens[position - matched - 1] == tokens[-1 - matched]:
                    matched += 1
                return position, matched
        return 0, 0
