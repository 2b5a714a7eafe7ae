"""What the engine asks of a drafting method."""

from collections.abc import Mapping
from typing import Protocol

from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.core.tree import Tree


class Drafter(Protocol):
    def propose(self, trees: Mapping[Sequence, Tree]) -> None:
        """Adds guesses to the trees, which may already hold an earlier drafter's.

        Every sequence in the pass comes, even one whose tree has no room, so that a drafter with
        a cache can keep it up to date.
        """
