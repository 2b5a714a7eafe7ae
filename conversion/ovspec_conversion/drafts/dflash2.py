"""What DFlash2 adds to DFlash: convolutions within the block, and a selector among its guesses."""

from typing import NamedTuple

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from ovspec_conversion.drafts.config import Config, positive
from ovspec_conversion.drafts.weight_loader import WeightLoader
from ovspec_conversion.graph.builder import Graph, Value, ints, parameter, results
from ovspec_conversion.specs.head import Weight

_RULED_OUT = np.float32(-1e4)  # as a logit


class BlockConvolution(NamedTuple):
    """A causal convolution before a layer's attention or MLP, and another after it. Each row adds
    its own amounts to both kernels, one for each group of channels."""

    kernels: Weight  # [2, taps, hidden]
    projection: Weight  # [2 * taps * groups, hidden]

    def around(self, graph: Graph, x: Value, block: int) -> tuple[Value, Value]:
        """Returns the convolved rows [rows, 1, hidden], and the amounts for `after`."""
        amounts = graph.linear(x, self.projection)
        return self._convolved(x, amounts, 0, block), amounts

    def after(self, x: Value, amounts: Value, block: int) -> Value:
        return self._convolved(x, amounts, 1, block)

    def _convolved(self, x: Value, amounts: Value, side: int, block: int) -> Value:
        _, taps, hidden = self.kernels.shape
        groups = len(self.projection) // (2 * taps)
        rows = ops.reshape(x, ints(-1, block, groups, hidden // groups), False)
        amounts = ops.reshape(amounts, ints(-1, block, 2 * taps, groups, 1), False)
        total = None
        for back, kernel in enumerate(self.kernels[side].astype(np.float32)):
            earlier = np.arange(block) - back
            weights = ops.add(
                ops.gather(amounts, side * taps + back, 2), kernel.reshape(groups, -1)
            )
            weights = ops.multiply(weights, (earlier >= 0).astype(np.float32)[:, None, None])
            term = ops.multiply(ops.gather(rows, earlier.clip(0), 1), weights)
            total = term if total is None else ops.add(total, term)
        return ops.reshape(total, ints(-1, 1, hidden), False)


def convolution_of(loader: WeightLoader, module: str, hidden: int) -> BlockConvolution | None:
    kernels, projection = f"{module}.base_kernel", f"{module}.kernel_projection.weight"
    if kernels not in loader.left:
        return None
    taps = loader.size(kernels, 1)
    groups = max(loader.size(projection) // (2 * taps), 1)
    if hidden % groups:
        raise ValueError(f"has a {projection} whose groups do not divide {hidden}; get it again")
    shapes = {kernels: (2, taps, hidden), projection: (2 * taps * groups, hidden)}
    return BlockConvolution(*(loader.take(name, *shape) for name, shape in shapes.items()))


class Selector:
    """Scores a row's likeliest tokens again, by how well each follows the token drafted before."""

    def __init__(self, loader: WeightLoader, config: Config, vocab_size: int, hidden: int) -> None:
        name = "candidate_selector.hidden_projection.weight"
        self.projection = loader.take(name, rank := loader.size(name), hidden)
        self.candidates = min(int(positive(config, "selector_top_k")), vocab_size)
        names = [f"candidate_selector.{x}cessor_codebook" for x in ("prede", "suc")]
        self.before, self.after = (
            loader.take(name if name in loader.left else f"{name}.weight", vocab_size, rank)
            for name in names
        )

    def build(self, graph: Graph) -> ov.Model:
        """With the inputs and outputs of a Markov head, though it keeps no state."""
        sizes = {"scores": len(self.before), "row": self.projection.shape[1], "state": 1}
        inputs = [parameter(name, [-1, 1, size], ov.Type.f32) for name, size in sizes.items()]
        logits, row, state = inputs
        scores, tokens = ops.topk(logits, self.candidates, -1, "max", "value", "i64").outputs()
        wanted = ops.multiply(graph.embed(self.before), graph.precise_linear(row, self.projection))
        offered = ops.gather(graph.weights(self.after), ops.squeeze(tokens, 1), 0)
        scores = ops.add(scores, ops.matmul(wanted, offered, False, True))
        others = ops.broadcast(_RULED_OUT, ops.shape_of(logits))
        outputs = {"logits": ops.scatter_elements_update(others, tokens, scores, ints(2))}
        outputs["next_state"] = ops.add(state, np.float32(0))
        return ov.Model(results(outputs), [graph.ids, *inputs], "dflash2_selector")
