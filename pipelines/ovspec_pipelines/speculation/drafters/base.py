"""What the engine asks of a drafting method, and what it tells one."""

from collections.abc import Mapping

from ovspec_pipelines.core.batch import Floats
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.core.tree import Draft, Tree


class Drafter:
    def propose(self, trees: Mapping[Sequence, Tree]) -> None:
        """Adds guesses to the trees, which may already hold an earlier drafter's.

        `trees` has every sequence in the pass, even those with no room for a draft, so that a
        drafter with a cache can keep that cache up to date.
        """

    def flush(self, sequences: list[Sequence]) -> None:
        """The sequences have finished. A drafter with a cache completes their whole blocks, which
        can then go to the prefix cache."""

    def on_logits(self, sequence: Sequence, draft: Draft, logits: Floats) -> None:
        """The target's logits after the sequence's last token, and after each node of its draft.

        They are given only while the budget shapes that sequence's drafts, and may not be kept.
        """

    def on_commit(self, sequence: Sequence, count: int, hidden: Floats | None) -> None:
        """The target has cached `count` more of a sequence's tokens, which end at `computed`.

        `hidden` is the target's hidden output for those tokens, if it has one, and may be kept.
        What a drafter remembers of a sequence belongs in `drafter_state`, which follows a fork
        and is cleared when the sequence loses its cache.
        """
