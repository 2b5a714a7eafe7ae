"""How large a draft each sequence gets."""

from dataclasses import dataclass

from ovspec_pipelines.runners.base import Limits
from ovspec_pipelines.sequence import Sequence
from ovspec_pipelines.tree import Shape

_BRANCHES = 3
_MAX_BATCH = 6  # At about this size, one guess for each sequence costs what it gains.
_CONFIDENT_CHAIN = 8  # the longest, when only a confidence threshold is given

# All in tokens, that is, in plain passes.
_COST_OF_DRAFTING = 0.1
_COST_OF_A_NODE = 0.07
_MAX_DEBT = 1.5
_MAX_CREDIT = 4.0  # Past gains carry a sequence through a hard stretch.
_FORGIVEN_EACH_PASS = 0.012


@dataclass(frozen=True)
class Budget:
    """Shares out the rows that a pass carries almost for free. A large batch leaves none.

    A sequence runs up a debt when its drafts cost more than they gain, and stops drafting while
    the debt is too high. A little is forgiven with each pass, so it tries again now and then, and
    a useless head can cost only that little.
    """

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
        if batch > _MAX_BATCH and not fixed:
            return Shape(off=f"drafting does not pay in a batch of more than {_MAX_BATCH}")
        if sequence.draft_debt > _MAX_DEBT and not fixed:
            return Shape(off="too few drafts were accepted")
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

    def settle(self, sequence: Sequence, drafted: int, accepted: int) -> None:
        cost = _COST_OF_DRAFTING + _COST_OF_A_NODE * drafted if drafted else -_FORGIVEN_EACH_PASS
        sequence.draft_debt = max(-_MAX_CREDIT, sequence.draft_debt + cost - accepted)
