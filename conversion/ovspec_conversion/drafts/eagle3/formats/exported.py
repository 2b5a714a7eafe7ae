"""The tensors of a head that optimum-cli exported. Its config is still its trainer's."""

import re
from pathlib import Path

import numpy as np

from ovspec_conversion.graph import matching
from ovspec_conversion.storage.checkpoint import Tensors
from ovspec_conversion.storage.ir import read_ir

# As in "__module.model.midlayer.mlp.up_proj/aten::linear/MatMul".
_MODULE = re.compile(r"__module\.model\.([\w.]+)/")
_NORMS = (
    "norm",
    *(f"midlayer.{n}norm" for n in ("hidden_", "input_layer", "post_attention_layer")),
)


def tensors(folder: Path) -> Tensors:
    """All tensors but the embedding, which optimum-cli fills with random numbers if there was
    none."""
    model, found = read_ir(folder), Tensors()
    for node in model.get_ordered_ops():
        name, kind = node.get_friendly_name(), node.get_type_name()
        if "awq" in name:
            raise ValueError("was rescaled by AWQ; use its checkpoint, or export it without that")
        if not (module := _MODULE.match(name)) or matching.is_constant(node.output(0)):
            continue
        weights = [value for value in node.input_values() if matching.is_constant(value)]
        if not weights:
            continue
        part = module[1]
        if kind == "MatMul" and part.endswith(("_proj", "fc", "lm_head")):
            found[f"{part}.weight"] = matching.evaluate(weights[0]).astype(np.float16)
        elif kind == "Add" and part.endswith("_proj"):
            found[f"{part}.bias"] = matching.evaluate(weights[0]).ravel()
        elif kind == "Multiply" and part.endswith("norm"):
            found[f"{part}.weight"] = matching.evaluate(weights[0]).ravel()
    # The exporter stores a uniform norm weight as one number, and omits a weight of all ones.
    if "fc.weight" in found:
        for norm in _NORMS:
            stored, width = found.get(f"{norm}.weight", 1), len(found["fc.weight"])
            found[f"{norm}.weight"] = np.ones(width, np.float32) * stored
    for port in model.outputs:
        if "d2t" in port.get_names():
            found["d2t"] = np.array(port.get_node().input_value(0).get_node().data)
    return found
