"""DSpark's Markov head, which corrects a block row's logits for the token drafted before it."""

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from ovspec_conversion.drafts.weight_loader import WeightLoader
from ovspec_conversion.graph.builder import Graph, channels, parameter, results
from ovspec_conversion.specs.head import Weight

FILE = "openvino_markov_model.xml"


class Markov:
    """The tensors present tell whether the head is plain, gated or recurrent. Any may be absent."""

    def __init__(self, loader: WeightLoader, vocab_size: int, hidden: int) -> None:
        def linear(name: str, outputs: int, inputs: int) -> tuple[Weight, Weight] | None:
            weight = loader.maybe(f"{name}.weight", outputs, inputs)
            return None if weight is None else (weight, loader.take(f"{name}.bias", outputs))

        first, second = (f"markov_head.markov_w{n}.weight" for n in (1, 2))
        self.vocab_size, self.hidden = vocab_size, hidden
        rank = self.rank = loader.size(first, 1) if first in loader.left else 0
        self.tables = [loader.take(name, vocab_size, rank) for name in (first, second) if rank]
        self.gate = linear("markov_head.gate_proj", rank, hidden + rank)
        self.cell = linear("markov_head.joint_proj", 3 * rank, 2 * rank + hidden)
        name = "confidence_head.proj"
        alone = f"{name}.weight" in loader.left and loader.size(f"{name}.weight", 1) == hidden
        self.confidence = linear(name, 1, hidden if alone else hidden + rank)

    def build(self, graph: Graph) -> ov.Model:
        """A stateless model whose inputs and outputs have one row for each tree node to expand."""
        rank = self.rank
        sizes = {"scores": self.vocab_size, "row": self.hidden, "state": rank or 1}
        inputs = [parameter(name, [-1, 1, size], ov.Type.f32) for name, size in sizes.items()]
        logits, row, state = inputs
        features = row
        if rank:
            latent = embedded = graph.embed(self.tables[0])
            both = ops.concat([row, embedded], -1)
            if self.gate:
                latent = ops.multiply(ops.sigmoid(graph.precise_linear(both, *self.gate)), latent)
            if self.cell:
                joint = graph.precise_linear(ops.concat([state, embedded, row], -1), *self.cell)
                keep, new, out = (channels(joint, i * rank, (i + 1) * rank) for i in range(3))
                keep, latent = ops.sigmoid(keep), ops.tanh(out)
                taken = ops.multiply(ops.subtract(np.float32(1), keep), ops.tanh(new))
                state = ops.add(ops.multiply(keep, state), taken)
            logits = ops.add(logits, graph.lm_head(latent, self.tables[1]))
            features = both if self.confidence and self.confidence[0].size > self.hidden else row

        outputs = {"logits": logits, "next_state": state}
        # Adding zero keeps an unchanged input from sharing its tensor names with an output.
        outputs = {name: ops.add(value, np.float32(0)) for name, value in outputs.items()}
        if self.confidence:
            outputs["confidence"] = ops.sigmoid(graph.precise_linear(features, *self.confidence))
        return ov.Model(results(outputs), [graph.ids, *inputs], "dspark_markov")
