"""A decoder's graph, in the form that OpenVINO's passes know from optimum-intel's exports."""

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from ovspec_conversion.export.direct.attention import Attentions
from ovspec_conversion.export.direct.modules import Matrices, Modules, parts_of
from ovspec_conversion.export.direct.tensors import Tensors
from ovspec_conversion.graph import builder, recurrent
from ovspec_conversion.graph.builder import Value, by_head, channels, ints, scaled
from ovspec_conversion.specs.decoder import (
    EMBEDDING,
    FINAL_NORM,
    LAYER_EMBEDDING,
    LAYER_NORM,
    LAYER_PROJECTION,
    OUTPUT,
    Attention,
    DecoderSpec,
    DeltaNet,
    Experts,
    ShortConvolution,
)
from ovspec_conversion.storage.progress import track

_ROUTER_EPS = np.float32(1e-6)


class DecoderGraph(Modules):
    def __init__(self, spec: DecoderSpec, tensors: Tensors, matrices: Matrices) -> None:
        super().__init__(spec, tensors, matrices)
        self.attentions = Attentions(self)

    def build(self) -> ov.Model:
        # The tables are rounded first, so that their floats are gone before memory fills.
        spec, table, extras = self.spec, self.matrix(EMBEDDING), None
        output = table if self.tensors.is_tied() else self.matrix(OUTPUT)
        x = scaled(ops.gather(table, self.ids, 0), spec.embedding_scale)
        if spec.layer_embedding_size:
            extras = self.layer_embeddings(x, ops.gather(self.matrix(LAYER_EMBEDDING), self.ids, 0))
        for number in track(range(len(spec.layers)), "Converting the layers"):
            x = self.layer(x, number, extras)
        logits = self.logits(x, output)
        model = ov.Model(builder.results({"logits": logits}), self.sinks, self.inputs, "decoder")
        # As in optimum-intel's exports. The GPU's plugin ignores the first once a model is paged.
        model.set_rt_info("8.0", ["runtime_options", "ACTIVATIONS_SCALE_FACTOR"])
        model.set_rt_info("f16", ["runtime_options", "KV_CACHE_PRECISION"])
        return model

    def layer_embeddings(self, embedded: Value, looked_up: Value) -> Value:
        """What Gemma 4 gives each layer of a token, [batch, new, layers * size]."""
        size = self.spec.layer_embedding_size
        projected = scaled(self.project(embedded, LAYER_PROJECTION), self.spec.hidden_size**-0.5)
        normed = self.normed(by_head(projected, size), LAYER_NORM)
        normed = ops.reshape(normed, ints(0, 0, builder.width_of(projected)), True)
        return scaled(ops.add(normed, scaled(looked_up, size**0.5)), 0.5**0.5)

    def layer(self, x: Value, number: int, layer_embeddings: Value) -> Value:
        spec, name = self.spec, f"model.layers.{number}"

        def normed(x: Value, norm: str | None) -> Value:
            return self.normed(x, f"{name}.{norm}") if norm else x

        norms = spec.layer_norms
        for block, (before, after) in (self._mixer, norms[:2]), (self._mlp, norms[2:]):
            update = normed(block(normed(x, before), number), after)
            x = ops.add(x, scaled(update, spec.residual_scale))
        if size := spec.layer_embedding_size:
            own = channels(layer_embeddings, number * size, (number + 1) * size)
            own = builder.gated(
                self.project(x, f"{name}.per_layer_input_gate"), own, spec.activation
            )
            update = self.project(own, f"{name}.per_layer_projection")
            x = ops.add(x, normed(update, "post_per_layer_input_norm"))
        if spec.layer_scalars and f"{name}.layer_scalar" in self.tensors:
            x = scaled(x, float(self.vector(f"{name}.layer_scalar")[0]))
        x.set_friendly_name(f"{name}/Add")
        return x

    def logits(self, x: Value, output: Value) -> Value:
        normed = self.normed(x, FINAL_NORM)
        logits = ops.matmul(normed, output, False, True, name=f"{OUTPUT}/MatMul")
        return builder.soft_capped(scaled(logits, self.spec.logit_scale), self.spec.logit_cap)

    def _mixer(self, x: Value, number: int) -> Value:
        match mixer := self.spec.layers[number].mixer:
            case Attention():
                return self.attentions(x, mixer, number)
            case ShortConvolution():
                return self._short_convolution(x, number)
            case DeltaNet():
                return self._delta_net(x, mixer, number)

    def _short_convolution(self, x: Value, number: int) -> Value:
        name, widths = f"model.layers.{number}.conv", [self.spec.hidden_size] * 3
        before, after, x = parts_of(self.project(x, f"{name}.in_proj"), widths)
        x = recurrent.convolved(self, ops.multiply(before, x), self.vector(f"{name}.conv"), number)
        return self.project(ops.multiply(after, self.biased(x, f"{name}.conv")), f"{name}.out_proj")

    def _delta_net(self, x: Value, mixer: DeltaNet, number: int) -> Value:
        name = f"model.layers.{number}.linear_attn"
        qkv, z, b, a = (self.project(x, f"{name}.in_proj_{n}") for n in ("qkv", "z", "b", "a"))
        qkv = ops.swish(recurrent.convolved(self, qkv, self.vector(f"{name}.conv1d"), number))
        keys, values = mixer.key_heads * mixer.key_size, mixer.heads * mixer.size
        q, k, v = parts_of(qkv, [keys, keys, values])
        # A key's head serves several neighbouring heads of the values.
        served = np.arange(mixer.key_heads).repeat(mixer.heads // mixer.key_heads)
        q, k = (ops.gather(by_head(each, mixer.key_size), served, 2) for each in (q, k))
        steps = ops.softplus(ops.add(a, self.vector(f"{name}.dt_bias")))
        log_decay = ops.multiply(steps, -np.exp(self.vector(f"{name}.A_log")))
        heads = [q, k, by_head(v, mixer.size)]
        mixed = recurrent.delta_rule(self, heads, log_decay, ops.sigmoid(b), number)
        mixed = self.norm(mixed, self.vector(f"{name}.norm"))  # This one norm has no offset.
        mixed = ops.multiply(ops.reshape(mixed, ints(0, 0, values), True), ops.swish(z))
        return self.project(mixed, f"{name}.out_proj")

    def _mlp(self, x: Value, number: int) -> Value:
        layer, name = self.spec.layers[number], f"model.layers.{number}.mlp"
        if layer.experts:
            return self._mixture(x, layer.experts, name)
        rows = dict.fromkeys(("gate", "up"), layer.inner_size)
        gate, up = self.siblings(x, name, rows, self.spec.fused_gate_up)
        return self.project(builder.gated(gate, up, self.spec.activation), f"{name}.down_proj")

    def _mixture(self, x: Value, experts: Experts, name: str) -> Value:
        """Every expert takes every token, and most get a weight of 0. The plugins and our kernel
        know this form, and compute only the others."""
        count, hidden = experts.count, self.spec.hidden_size
        rows = ops.reshape(x, ints(-1, hidden), False)
        weights = self._routing(rows, experts, name)
        each = ops.reshape(ops.tile(rows, ints(count, 1)), ints(count, -1, hidden), False)

        def project(x: Value, module: str) -> Value:
            module = f"{name}.experts.{module}_proj"
            return ops.matmul(x, self.matrix(module, count), False, True, name=f"{module}/MatMul")

        inner = builder.gated(project(each, "gate"), project(each, "up"), self.spec.activation)
        weights = ops.reshape(ops.transpose(weights, ints(1, 0)), ints(count, -1, 1), False)
        total = ops.reduce_sum(ops.multiply(project(inner, "down"), weights), ints(0), False)
        return ops.reshape(total, ops.concat([ops.shape_of(self.ids), ints(hidden)], 0), False)

    def _routing(self, rows: Value, experts: Experts, name: str) -> Value:
        """[tokens, experts]"""
        ranked = scores = ops.sigmoid(self.project(rows, f"{name}.gate"))
        if experts.biased:
            ranked = ops.add(scores, self.vector(f"{name}.expert_bias"))
        chosen = ops.topk(ranked, np.int64(experts.chosen), -1, "max", "value", "i64").output(1)
        weights = ops.gather_elements(scores, chosen, 1)
        if experts.normalised:
            total = ops.add(ops.reduce_sum(weights, ints(-1), True), _ROUTER_EPS)
            weights = ops.divide(weights, total)
        zeros = ops.broadcast(np.float32(0), ops.shape_of(scores))
        return ops.scatter_elements_update(zeros, chosen, scaled(weights, experts.scale), ints(1))
