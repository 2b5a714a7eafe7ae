"""Drafts with DFlash or DSpark, whose one call gives logits for a whole block of positions.

Slot i of the cache comes from the target's hidden state at position i alone. The block is the
text's last token and then masks; it is written beyond those slots and forgotten.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import openvino as ov

from ovspec_conversion.graph.passes.top_k import CHANCES, IDS
from ovspec_conversion.specs.draft_requirements import Needs
from ovspec_pipelines.core.batch import Chunk, Output, Runner
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.core.tree import ROOT
from ovspec_pipelines.runners.block import Block
from ovspec_pipelines.runners.inference import infer
from ovspec_pipelines.speculation.drafters.head import HeadDrafter, Plan, Scores


class DFlashDrafter(HeadDrafter):
    """Each mask's row scores the token in its own place."""

    def __init__(self, head: Runner, needs: Needs) -> None:
        super().__init__(head)
        self._masks = [needs.mask_token] * (needs.block - 1)
        self.reach = self.depth = len(self._masks)

    def opening(self, sequence: Sequence, drafts: bool) -> Chunk:
        known = sequence.tokens[sequence.settled : sequence.computed]
        chunk = Chunk(sequence.id, sequence.settled, known, hidden=np.array(sequence.hidden))
        whole = self._with_block(chunk, sequence.tokens[-1])
        return (
            whole if drafts and self.head.reserve(sequence.id, whole.start + len(whole)) else chunk
        )

    def score(self, plans: list[Plan]) -> Iterator[Scores]:
        for growth, fresh in plans:
            for node in fresh:
                yield growth.opening, growth.tree.nodes[node].depth - self.depth

    def trial(self, chunk: Chunk) -> tuple[Chunk, float]:
        """Two rows stand for a sequence, and here each sequence has a block."""
        assert chunk.hidden is not None
        whole = self._with_block(replace(chunk, hidden=chunk.hidden[: len(chunk.known)]), 0)
        self.head.reserve(whole.sequence, whole.start + len(whole))
        return whole, max(1, len(chunk) / 2)

    def _with_block(self, chunk: Chunk, token: int) -> Chunk:
        assert chunk.hidden is not None
        block = Block.of([token, *self._masks])
        hidden = np.pad(chunk.hidden, ((0, len(block)), (0, 0)))
        return replace(chunk, draft=block, logits=self.depth, hidden=hidden)


class DSparkDrafter(DFlashDrafter):
    """Each row scores the token after its place, and is corrected for the guess before that."""

    def __init__(self, head: Runner, needs: Needs, markov: ov.InferRequest) -> None:
        super().__init__(head, needs)
        self.reach = self.depth = needs.block
        self._markov, model = markov, markov.get_compiled_model()
        self._blank = np.zeros(model.input("state").partial_shape[-1].get_length(), np.float32)
        self._outputs = [port.any_name for port in model.outputs]

    def score(self, plans: list[Plan]) -> Iterator[Scores]:
        rows = []
        for growth, fresh in plans:
            block = growth.opening
            assert block.hidden is not None
            for index in fresh:
                node, row = growth.tree.nodes[index], growth.tree.nodes[index].depth - self.depth
                token = growth.sequence.tokens[-1] if index == ROOT else node.token
                state = self._blank if index == ROOT else growth.states[node.parent]
                rows.append((token, block.logits[row], block.hidden[row], state))
        for port, column in enumerate(zip(*rows, strict=True)):
            self._markov.set_input_tensor(port, ov.Tensor(np.array(column)[:, None]))
        infer(self._markov)

        found = {name: self._markov.get_tensor(name).data[:, 0] for name in self._outputs}
        chances = found[CHANCES]
        if "confidence" in found:  # It is of the likeliest token. The others share what is left.
            first, rest = found["confidence"], chances[:, 1:]
            rest = np.minimum(first, rest * (1 - first) / (1 - chances[:, :1]).clip(1e-6))
            chances = np.concatenate([first, rest], axis=1)
        output = Output(found["logits"], found["next_state"], (found[IDS], chances))
        return ((output, row) for row in range(-len(rows), 0))
