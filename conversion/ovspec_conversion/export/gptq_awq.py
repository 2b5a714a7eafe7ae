"""Checkpoints whose matrices GPTQ or AWQ has already rounded."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import NDArray

from ovspec_conversion.graph.quantise import four_bit_weights
from ovspec_conversion.storage.checkpoint import Checkpoint
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import read_json

PARTS = ("qweight", "qzeros", "scales", "g_idx")
_AWQ_PLACES = [0, 4, 1, 5, 2, 6, 3, 7]  # where each of eight outputs lies in a 32-bit word


@dataclass(frozen=True)
class Scheme:
    method: str
    bits: int
    zero_offset: int  # GPTQ's first format stores each zero point less one.


@dataclass(frozen=True)
class Matrix:
    codes: NDArray[np.uint8]  # [outputs, inputs]
    zeros: NDArray[np.uint8]  # [outputs, groups]
    scales: NDArray[np.float16]
    groups: NDArray[np.intp]  # the group of each input

    def floats(self) -> NDArray[np.float16]:
        centred = self.codes.astype(np.int16) - self.zeros[:, self.groups]
        return np.ascontiguousarray(centred * self.scales[:, self.groups], np.float16)


def stated_method(checkpoint: Checkpoint) -> str | None:
    """The quantisation that the config names, unless that is FP8, which is read as floats."""
    stated = read_json(checkpoint.folder / "config.json").get("quantization_config")
    method = stated.get("quant_method") if isinstance(stated, dict) else None
    return str(method) if method and not checkpoint.is_float8 else None


def scheme_of(checkpoint: Checkpoint) -> Scheme | None:
    """The checkpoint's GPTQ or AWQ scheme. None for floats, FP8 and the formats that optimum-intel
    unpacks; any other quantisation is refused."""
    folder = checkpoint.folder
    stated = read_json(folder / "config.json").get("quantization_config")
    if not stated and (modelopt := folder / "hf_quant_config.json").exists():
        stated = read_json(modelopt).get("quantization")
    if not isinstance(stated, dict) or stated.get("quant_method") == "mxfp4":
        return None
    if stated.get("quant_method") == "fp8" and checkpoint.is_float8:
        return None
    method, bits = str(stated.get("quant_method")).lower(), stated.get("bits", 4)
    layout = stated.get("checkpoint_format") or stated.get("version") or stated.get("format")
    layout = str(layout or "").lower()
    if method == "gptq" and bits in (2, 4, 8) and layout in ("", "gptq", "gptq_v2"):
        return Scheme(method, int(bits), zero_offset=layout != "gptq_v2")
    if method == "awq" and bits == 4 and layout in ("", "gemm"):
        return Scheme(method, int(bits), zero_offset=0)
    details = [stated.get("quant_algo"), stated.get("quant_method"), layout]
    details += [f"{bits} bits"] if "bits" in stated else []
    raise OvspecError(
        f"{folder} is already quantised ({', '.join(str(d) for d in details if d)}), and only "
        "GPTQ, AWQ, MXFP4 and scaled FP8 (E4M3) can be converted; use the original checkpoint."
    )


def matrices(checkpoint: Checkpoint, scheme: Scheme) -> Iterator[tuple[str, Matrix]]:
    """Each quantised matrix, with its module's name."""
    for name in checkpoint.shapes:
        module, _, part = name.rpartition(".")
        if part == "qweight":
            try:
                yield module, _read(checkpoint, module, scheme)
            except (KeyError, ValueError, ZeroDivisionError):
                raise OvspecError(
                    f"{checkpoint.folder} has tensors for {module} that are not "
                    f"{scheme.bits}-bit {scheme.method.upper()}, as its config says; get it again."
                ) from None


def _read(checkpoint: Checkpoint, module: str, scheme: Scheme) -> Matrix:
    def fields(words: NDArray[Any]) -> NDArray[np.uint8]:
        """Unpacks [rows, words] to [rows, values]."""
        shifts = np.arange(0, 32, scheme.bits, dtype=np.uint32)
        shifts = shifts[_AWQ_PLACES] if scheme.method == "awq" else shifts
        values = (words.view(np.uint32)[..., None] >> shifts).astype(np.uint8)
        return (values & mask).reshape(len(words), -1)

    mask = np.uint8(2**scheme.bits - 1)
    words, zeros, scales = (checkpoint[f"{module}.{part}"] for part in PARTS[:3])
    # AWQ packs neighbouring outputs into a word, and GPTQ neighbouring inputs.
    codes = fields(words).T if scheme.method == "awq" else fields(np.ascontiguousarray(words.T))
    zeros = (fields(zeros).T + np.uint8(scheme.zero_offset)) & mask
    inputs, count = codes.shape[1], len(scales)
    groups = np.arange(inputs) // -(-inputs // count)
    if f"{module}.g_idx" in checkpoint.shapes:
        groups = checkpoint[f"{module}.g_idx"].astype(np.intp)
    fits = zeros.shape == scales.T.shape == (len(codes), count) and groups.shape == (inputs,)
    if not (fits and groups.min() >= 0 and groups.max() < count):
        raise ValueError(module)
    return Matrix(codes, zeros, scales.T.astype(np.float16), groups)


def restore(model: ov.Model, checkpoint: Checkpoint, scheme: Scheme) -> None:
    """Gives an exported model the checkpoint's own 4-bit codes, so nothing is rounded twice."""
    # The exporter calls a module's product "__module.model.layers.0.mlp.up_proj/.../MatMul".
    products = {
        node.get_friendly_name().split("/")[0].partition(".layers.")[2]: node
        for node in model.get_ops()
        if node.get_type_name() == "MatMul"
    }
    for module, matrix in matrices(checkpoint, scheme):
        place, sizes = module.partition(".layers.")[2], np.bincount(matrix.groups)
        if not place or place not in products or sizes.min() != sizes.max():
            continue
        node, order = products[place], np.argsort(matrix.groups, kind="stable")
        if (np.diff(matrix.groups) < 0).any():  # GPTQ's act-order scatters each group.
            inputs = ops.gather(node.input_value(0), order, -1)
            node.input(0).replace_source_output(inputs.output(0))
        codes = matrix.codes[:, order].reshape(len(matrix.codes), len(sizes), -1)
        weights = four_bit_weights(codes, matrix.zeros[..., None], matrix.scales[..., None])
        node.input(1).replace_source_output(weights.output(0))
