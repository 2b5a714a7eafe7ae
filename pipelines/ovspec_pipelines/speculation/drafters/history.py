"""The latest answers of all requests, searchable by suffix, in a fixed amount of memory."""

from array import array

CAPACITY = 1 << 18  # tokens
_KEY_LENGTHS = (8, 4, 2)
_END = -1  # follows each answer


class AnswerHistory:
    """A ring of tokens, and a hash table from n-grams to the place after their latest occurrence.

    Every match is checked against the ring, so a collision or an overwritten answer is only a miss.
    """

    def __init__(self, capacity: int = CAPACITY) -> None:
        self._ring = array("i", [_END]) * capacity
        self._places = array("i", [0]) * (4 * capacity)
        self._next = 0

    def add(self, answer: list[int]) -> None:
        ring, answer = self._ring, answer[1 - len(self._ring) :]
        for count, token in enumerate([*answer, _END]):
            ring[self._next] = token
            for length in _KEY_LENGTHS:
                if length <= count < len(answer):
                    self._places[self._slot(answer[count - length : count])] = self._next
            self._next = (self._next + 1) % len(ring)

    def match(self, tokens: list[int], longest: int, count: int) -> tuple[list[int], int]:
        """Up to `count` tokens that followed a suffix of `tokens`, and that suffix's length."""
        ring, longest = self._ring, min(longest, len(tokens), len(self._ring))
        for length in _KEY_LENGTHS:
            if length > longest:
                continue
            place, matched = self._places[self._slot(tokens[-length:])], 0
            while matched < longest and ring[place - matched - 1] == tokens[-matched - 1]:
                matched += 1
            if matched >= length:
                found = [ring[(place + offset) % len(ring)] for offset in range(count)]
                return found[: [*found, _END].index(_END)], matched
        return [], 0

    def _slot(self, ngram: list[int]) -> int:
        return hash(tuple(ngram)) % len(self._places)
