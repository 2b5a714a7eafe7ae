"""How large a draft each sequence gets."""

from dataclasses import dataclass

from ovspec_pipelines.runners.base import Limits
from ovspec_pipelines.sequence import Sequence
from ovspec_pipelines.tree import Shape

_BRANCHES = 3
_CONFIDENT_CHAIN = 8  # the longest, when only a confidence threshold is given


@dataclass(frozen=True)
class Budget:
    """Shares out the rows that a pass carries almost for free. A large batch leaves none."""

    limits: Limits
    drafting: bool

    def shape(self, sequence: Sequence, batch: int, room: int) -> Shape:
        """`batch` is the number of sequences that share the pass; `room`, the rows left in it."""
        config, cheap = sequence.config, self.limits.cheap_tokens
        asked, threshold = config.num_assistant_tokens, config.assistant_confidence_threshold
        fixed = bool(asked or threshold or config.tree_depth)
        if not self.drafting:
            return Shape(off="the pipeline has no draft_model and no prompt_lookup")
        if config.is_beam_search():
            return Shape(off="beam search does not draft")
        if asked == 0 and not fixed:
            return Shape(off="num_assistant_tokens is 0")
        if batch > cheap and not fixed:
            return Shape(off=f"drafting does not pay in a batch of more than {cheap}")
        if not sequence.decoding:  # A head needs a hidden state from the pass before.
            return Shape()

        wanted = asked or (_CONFIDENT_CHAIN if fixed else max(1, cheap // batch - 1))
        # The pass yields a token of its own after the accepted ones, and that must fit too.
        to_go = sequence.max_length - len(sequence.tokens) - 1
        size = max(0, min(wanted, to_go, room))
        branches = config.branching_factor if fixed else _BRANCHES
        if len(sequence.tokens) + size > self.limits.tree_context:
            branches = 1
        return Shape(size, branches, config.tree_depth or size, threshold, fixed)
