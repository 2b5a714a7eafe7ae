"""Sends the GPU's plugin only the tree masks that it reads correctly.

In OpenVINO 2026.4.1, the attention kernel for GPUs with XMX finds a mask in the right place only
for the first sequence of an inference. The plugin ignores masks if no sequence has cached tokens,
and finds a mask's side with an approximate square root, which `ovspec devices --check` tests up to
`WIDEST_MASK`.
"""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace

import numpy as np

from ovspec_pipelines.core.batch import NO_DRAFT, SequenceInput, SequenceOutput
from ovspec_pipelines.runners.paged.runner import PagedRunner

WIDEST_MASK = 32


class OneTreeRunner(PagedRunner):
    """Runs a pass as one inference for each tree in it, with that tree first."""

    def forward(self, seq_inputs: Sequence[SequenceInput]) -> list[SequenceOutput]:
        trees = [i for i, each in enumerate(seq_inputs) if each.draft.mask(0)]
        if not trees or (trees == [0] and not _needs_splitting(seq_inputs[0])):
            return super().forward(seq_inputs)

        plain = [(i, each) for i, each in enumerate(seq_inputs) if i not in trees]
        inferences, knowns = [], []
        for i in trees:
            tree = seq_inputs[i]
            if _needs_splitting(tree):
                known, tree = _split(tree)
                knowns.append((i, known))
            inferences.append([(i, tree)])
        inferences[0] += plain

        parts: list[list[SequenceOutput]] = [[] for _ in seq_inputs]
        for inference in filter(None, [knowns, *inferences]):
            # Copied, since the next inference overwrites the runner's buffers.
            outputs = deepcopy(super().forward([each for _, each in inference]))
            for (i, _), output in zip(inference, outputs, strict=True):
                parts[i].append(output)
        return [_joined(*each) if len(each) > 1 else each[0] for each in parts]


def _needs_splitting(tree: SequenceInput) -> bool:
    return bool(tree.known) and (tree.start == 0 or len(tree) > WIDEST_MASK)


def _split(tree: SequenceInput) -> tuple[SequenceInput, SequenceInput]:
    """The known tokens, which need no mask, and then the draft alone."""
    count, logits = len(tree.known), min(tree.logits, len(tree.draft))
    before, after = (None, None) if tree.hidden is None else np.split(tree.hidden, [count])
    return (
        replace(tree, draft=NO_DRAFT, logits=tree.logits - logits, hidden=before),
        replace(tree, start=tree.start + count, known=[], logits=logits, hidden=after),
    )


def _joined(a: SequenceOutput, b: SequenceOutput) -> SequenceOutput:
    hidden = top_k = None
    if a.hidden is not None and b.hidden is not None:
        hidden = np.concatenate([a.hidden, b.hidden])
    if a.top_k and b.top_k:
        top_k = np.concatenate([a.top_k[0], b.top_k[0]]), np.concatenate([a.top_k[1], b.top_k[1]])
    return SequenceOutput(np.concatenate([a.logits, b.logits]), hidden, top_k)
