"""The latest answers of all tenants, searchable by suffix, in a fixed amount of memory."""

from array import array

CAPACITY = 1 << 18  # tokens
_KEY_LENGTHS = (8, 4, 2)
_END = -1  # follows each answer


class AnswerHistory:
    """A ring of tokens, and a hash table from n-grams to the place after their latest occurrence.

    Every match is checked against the ring, so a collision or an overwritten answer is only a miss.
    An answer is found only under the cache salt that it was added with.
    """

    def __init__(self, capacity: int = CAPACITY) -> None:
        self._ring = array("i", [_END]) * capacity
        self._owners = array("q", [0]) * capacity  # the hash of each token's salt
        self._places = array("i", [0]) * (4 * capacity)
        self._next = 0

    def add(self, answer: list[int], salt: str = "") -> None:
        ring, answer, owner = self._ring, answer[1 - len(self._ring) :], hash(salt)
        for count, token in enumerate([*answer, _END]):
            ring[self._next], self._owners[self._next] = token, owner
            for length in _KEY_LENGTHS:
                if length <= count < len(answer):
                    self._places[self._slot(owner, answer[count - length : count])] = self._next
            self._next = (self._next + 1) % len(ring)

    def match(
        self, tokens: list[int], longest: int, count: int, salt: str = ""
    ) -> tuple[list[int], int]:
        """Up to `count` tokens that followed a suffix of `tokens`, and that suffix's length."""
        ring, longest = self._ring, min(longest, len(tokens), len(self._ring))
        for length in _KEY_LENGTHS:
            if length > longest:
                continue
            place, matched = self._places[self._slot(hash(salt), tokens[-length:])], 0
            while matched < longest and ring[place - matched - 1] == tokens[-matched - 1]:
                matched += 1
            if matched >= length and self._owners[place] == hash(salt):
                found = [ring[(place + offset) % len(ring)] for offset in range(count)]
                return found[: [*found, _END].index(_END)], matched
        return [], 0

    def _slot(self, owner: int, ngram: list[int]) -> int:
        return hash((owner, *ngram)) % len(self._places)
