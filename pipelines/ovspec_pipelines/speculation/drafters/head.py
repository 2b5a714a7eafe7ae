"""The base of drafters that run a model: extend its cache to the target's, then grow a tree."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import inf
from sys import maxsize

import numpy as np

from ovspec_conversion.specs.draft_requirements import DraftRequirements
from ovspec_pipelines.core.batch import Floats, SequenceInput, SequenceOutput
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.core.tree import HEAD, ROOT, Tree
from ovspec_pipelines.runners.base import Runner
from ovspec_pipelines.runners.paged.block_manager import BLOCK_TOKENS
from ovspec_pipelines.sampling import sampler
from ovspec_pipelines.speculation.drafters.base import Drafter

_TYPICAL_PROB = 0.45  # the usual probability of a node's best child
_MAX_LAG = 128  # tokens; an idle head catches up this seldom, since each call has a fixed cost


@dataclass
class DraftState:
    """One tree while the head grows it."""

    sequence: Sequence
    tree: Tree
    extend_output: SequenceOutput  # from the `extend` call; valid until the head's next call
    # the head's hidden state for each expanded node
    hidden: dict[int, Floats | None] = field(default_factory=dict)

    def with_ancestors(self, leaves: list[int]) -> list[int]:
        """The leaves, preceded by their ancestors: the tree mask covers only a call's own rows, so
        the ancestors must be run again."""
        ancestors = set()
        for node in leaves:
            while (node := self.tree.nodes[node].parent) != ROOT:
                ancestors.add(node)
        return [*sorted(ancestors), *leaves]


Expansion = tuple[DraftState, list[int]]  # a tree, and its nodes to expand
LogitsRow = tuple[SequenceOutput, int]  # an output, and a row's index from the end


class HeadDrafter(Drafter, ABC):
    levels_per_call = 1  # how many levels one call of the head gives
    depth = maxsize

    def __init__(self, head: Runner, requirements: DraftRequirements) -> None:
        self.head = head
        self._reads_hidden = requirements.tap_width > 0

    def on_commit(self, sequence: Sequence, count: int, hidden: Floats | None) -> None:
        sequence.draft_lag += count
        if self._reads_hidden:
            sequence.drafter_state[self] = (*sequence.drafter_state.get(self, ()), hidden)

    def pending_hidden(self, sequence: Sequence) -> Floats:
        """The target's hidden states for the tokens that the head's cache lacks."""
        return np.concatenate(sequence.drafter_state[self])

    def propose(self, trees: Mapping[Sequence, Tree]) -> None:
        plans = [(state, [ROOT]) for state in self._catch_up(trees)]
        while plans:
            nodes = [(state, node) for state, leaves in plans for node in leaves]
            for (state, node), scores in zip(nodes, self.score(plans), strict=True):
                self._expand(state, node, *scores)
            plans = [(state, leaves) for state, _ in plans if (leaves := self._next_level(state))]

    def flush(self, sequences: list[Sequence]) -> None:
        self._extend({each: False for each in sequences if _lacks_a_block(each)})

    @abstractmethod
    def extend(self, sequence: Sequence, drafts: bool) -> SequenceInput:
        """The input that brings the head's cache up to the target's. With `drafts`, it also asks
        for logits."""

    @abstractmethod
    def score(self, plans: list[Expansion]) -> Iterator[LogitsRow]:
        """The next token's logits after each node to expand. The first call is for the roots."""

    def profiling_input(self, seq_input: SequenceInput) -> tuple[SequenceInput, float]:
        """The input that the profiler should time for `seq_input`, and a factor on that time."""
        return seq_input, 1

    def _catch_up(self, trees: Mapping[Sequence, Tree]) -> list[DraftState]:
        drafts = {s: t.limits.size > 0 and t.limits.call_price < inf for s, t in trees.items()}
        outputs = self._extend({s: wanted for s, wanted in drafts.items() if wanted or _is_due(s)})
        for sequence in outputs:
            trees[sequence].calls += 1
        return [DraftState(each, trees[each], output) for each, output in outputs.items()]

    def _extend(self, drafts: Mapping[Sequence, bool]) -> dict[Sequence, SequenceOutput]:
        """Brings the head's cache up to the target's. Returns the outputs that have logits."""
        seq_inputs = [self.extend(sequence, wanted) for sequence, wanted in drafts.items()]
        outputs, scored = self.head.forward(seq_inputs) if seq_inputs else [], {}
        for sequence, seq_input, output in zip(drafts, seq_inputs, outputs, strict=True):
            self.head.commit(seq_input, [])
            sequence.draft_lag, sequence.drafter_state[self] = 0, ()
            if seq_input.logits:
                scored[sequence] = output
        return scored

    def _expand(self, state: DraftState, node: int, output: SequenceOutput, row: int) -> None:
        assert output.top_k is not None
        sequence, tree = state.sequence, state.tree
        state.hidden[node] = None if output.hidden is None else output.hidden[row].copy()
        ids, probs = output.top_k
        position = len(sequence.tokens) + tree.nodes[node].depth
        guesses = sampler.guesses(sequence, position, ids[row], probs[row], tree.limits.branches)
        for token, prob in guesses:
            tree.add(node, token, prob, HEAD)

    def _next_level(self, state: DraftState) -> list[int]:
        """The nodes to expand next, or none if another call of the head would not pay."""
        tree, limits, best = state.tree, state.tree.limits, state.tree.best()
        leaves = [
            node
            for node in best
            if node not in state.hidden
            and tree.nodes[node].parent in state.hidden
            and tree.nodes[node].depth < min(limits.depth, limits.size, self.depth)
        ]
        if limits.fixed or not leaves or self.levels_per_call > 1:
            return leaves
        # A new child must pay for its row, or push out the weakest node.
        floor = min([*best.values(), *limits.prices[len(best) : len(best) + 1]])
        gains = {node: best[node] * _TYPICAL_PROB - floor for node in leaves}
        leaves = [node for node in leaves if gains[node] > 0]
        return leaves if sum(map(gains.__getitem__, leaves)) > limits.call_price else []


class StepwiseDrafter(HeadDrafter):
    """A drafter that calls its head once for each level of the tree."""

    @abstractmethod
    def decode(self, state: DraftState, leaves: list[int]) -> list[SequenceInput]:
        """The inputs that give one row of logits for each leaf, in order."""

    def score(self, plans: list[Expansion]) -> Iterator[LogitsRow]:
        if plans[0][1] == [ROOT]:
            return ((state.extend_output, -1) for state, _ in plans)
        for state, _ in plans:
            state.tree.calls += 1
        seq_inputs = [seq_input for plan in plans for seq_input in self.decode(*plan)]
        pairs = zip(seq_inputs, self.head.forward(seq_inputs), strict=True)
        return ((output, row) for seq_input, output in pairs for row in range(-seq_input.logits, 0))


def _lacks_a_block(sequence: Sequence) -> bool:
    return sequence.settled // BLOCK_TOKENS < sequence.computed // BLOCK_TOKENS


def _is_due(sequence: Sequence) -> bool:
    """Whether an idle head should catch up, so that whole blocks can go to the prefix cache. Those
    of a prompt, which others may share, do not wait."""
    prompt_blocks = sequence.prompt_length // BLOCK_TOKENS
    in_prompt = not sequence.decoding or sequence.settled // BLOCK_TOKENS < prompt_blocks
    return _lacks_a_block(sequence) and (in_prompt or sequence.draft_lag >= _MAX_LAG)
