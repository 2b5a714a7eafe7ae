"""A converted target's weights as PyTorch tensors, with the rounding that they have in the IR."""

from pathlib import Path

import openvino as ov
import torch
from torch import Tensor

from ovspec_conversion.graph import matching
from ovspec_conversion.storage.ir import read_ir


class Weights:
    """Modules have transformers' names, as in the direct exporter's graphs."""

    def __init__(self, target: Path, device: torch.device, dtype: torch.dtype) -> None:
        self._model, self._device, self._dtype = read_ir(target), device, dtype
        self._nodes = {node.get_friendly_name(): node for node in self._model.get_ops()}

    def __contains__(self, module: str) -> bool:
        return f"{module}/MatMul" in self._nodes

    def embedding(self) -> Tensor:
        return self._value(matching.embedding(self._model).input_value(0)).to(self._dtype)

    def matrix(self, *modules: str) -> Tensor:
        """The modules' matrices, one below another."""
        values = (self._nodes[f"{module}/MatMul"].input_value(1) for module in modules)
        return torch.cat([self._value(value).to(self._dtype) for value in values])

    def norm_before(self, module: str) -> Tensor:
        gains = matching.norm_before(self._nodes[f"{module}/MatMul"].input_value(0))
        return torch.from_numpy(gains).to(self._device, self._dtype)

    def _value(self, constant: ov.Output) -> Tensor:
        """Decompresses on the device, since OpenVINO takes most of a minute over a 3B model."""
        node, shape = constant.get_node(), list(constant.get_shape())
        inputs = map(self._value, node.input_values())
        match node.get_type_name():
            case "Constant":
                return self._stored(node).reshape(shape)
            case "Subtract":
                return next(inputs) - next(inputs)
            case "Multiply":
                return next(inputs) * next(inputs)
            case "Convert" | "Reshape":
                return next(inputs).reshape(shape)
        raise ValueError(f"A weight is computed by {node.get_type_name()}, which is not supported.")

    def _stored(self, constant: ov.Node) -> Tensor:
        data = torch.from_numpy(constant.data.copy()).to(self._device)
        kind = constant.get_element_type()
        if kind.bitwidth == 4:
            data = data.view(torch.uint8)
            data = torch.stack([data & 15, data >> 4], -1).to(torch.int8)
            data = (data ^ 8) - 8 if kind.is_signed() else data
        return data.float()
