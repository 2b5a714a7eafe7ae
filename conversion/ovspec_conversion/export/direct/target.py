"""Decides whether a checkpoint can take the direct path, and exports it."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import openvino as ov

from ovspec_conversion.export import extract_text, gptq_awq, tokenizer
from ovspec_conversion.export.direct.model import DecoderGraph
from ovspec_conversion.export.direct.tensors import EMBEDDING, OUTPUT, Tensors
from ovspec_conversion.graph.quantise import Rounded, round_to_nearest
from ovspec_conversion.specs.decoder import SLIDING, DecoderSpec, NotDenseError, dense_decoder
from ovspec_conversion.specs.head import Weight
from ovspec_conversion.storage.checkpoint import Checkpoint
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import read_json, write_json

_GROUPS = (128, 64, 32)  # A 4-bit matrix takes the first that divides its rows, or else 8 bits.
_DEFAULTS = "generation_config.json"
_TOKEN_IDS = ("bos_token_id", "eos_token_id", "pad_token_id")


@dataclass(frozen=True)
class DenseTarget:
    folder: Path
    spec: DecoderSpec
    tensors: Tensors


def open_dense(checkpoint: Checkpoint) -> DenseTarget:
    """Raises NotDenseError for a checkpoint that only optimum-intel can export."""
    folder = checkpoint.folder
    if extract_text.keeps_vision(folder):
        raise NotDenseError("it is a vision model")
    if method := gptq_awq.stated_method(checkpoint):
        raise NotDenseError(f"it is in {method.upper()}")
    try:
        spec = dense_decoder(extract_text.plain_config(folder))
    except OvspecError:
        raise
    except ValueError as problem:
        raise OvspecError(f"The model {folder} {problem}.") from None
    if not checkpoint.shapes:
        raise NotDenseError("its weights are not in safetensors")
    if not (folder / tokenizer.TOKENIZER).is_file() and tokenizer.has_vocabulary(folder):
        raise NotDenseError(f"it has no {tokenizer.TOKENIZER}")
    return DenseTarget(folder, spec, Tensors(checkpoint, spec))


def copy_settings(target: DenseTarget, output: Path) -> None:
    """Writes the configs, and copies the tokenizer's files."""
    config, layers = extract_text.plain_config(target.folder), target.spec.layers
    if window := max(layer.window for layer in layers):  # Spell out what defaults implied.
        kinds = [SLIDING if layer.window else "full_attention" for layer in layers]
        config |= {"sliding_window": window, "layer_types": kinds}
    write_json(output / "config.json", config)
    defaults = {key: config[key] for key in _TOKEN_IDS if config.get(key) is not None}
    if (stated := target.folder / _DEFAULTS).is_file():
        defaults = read_json(stated)
    write_json(output / _DEFAULTS, defaults)
    if (target.folder / tokenizer.TOKENIZER).is_file():
        tokenizer.copy_tokenizer(target.folder, output)


def build(target: DenseTarget, weight_format: str, *, symmetric: bool = False) -> ov.Model:
    rounding = partial(_stored, weight_format, symmetric)
    return DecoderGraph(target.spec, target.tensors, rounding).build()


def _stored(weight_format: str, symmetric: bool, module: str, matrix: Weight) -> Weight | Rounded:
    if weight_format.startswith("fp"):
        return matrix.astype(np.float32 if weight_format == "fp32" else np.float16)
    inputs = matrix.shape[1]
    group = next((group for group in _GROUPS if inputs % group == 0), None)
    if weight_format == "int4" and group and module not in (EMBEDDING, OUTPUT):
        return round_to_nearest(matrix, 4, group, symmetric=symmetric)
    return round_to_nearest(matrix, 8, inputs, symmetric=symmetric)
