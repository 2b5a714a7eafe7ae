"""Decides whether a checkpoint can take the direct path, and exports it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import openvino as ov

from ovspec_conversion.export import extract_text, gptq_awq, tokenizer
from ovspec_conversion.export.adapter_files import DEFAULTS, TOKEN_IDS
from ovspec_conversion.export.direct import matrices
from ovspec_conversion.export.direct.calibrated import CalibratedMatrices
from ovspec_conversion.export.direct.model import DecoderGraph
from ovspec_conversion.export.direct.tensors import Tensors
from ovspec_conversion.specs.decoder import SLIDING, DecoderSpec, NotDenseError, dense_decoder
from ovspec_conversion.storage.checkpoint import Checkpoint
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import read_json, write_json
from ovspec_conversion.storage.lora import Lora
from ovspec_conversion.storage.numbers import with_integers


@dataclass(frozen=True)
class DenseTarget:
    folder: Path
    spec: DecoderSpec
    tensors: Tensors


def open_dense(
    checkpoint: Checkpoint, loras: Sequence[Lora] = (), weight_format: str | None = None
) -> DenseTarget:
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
    return DenseTarget(folder, spec, Tensors(checkpoint, spec, loras, weight_format != "fp32"))


def copy_settings(target: DenseTarget, output: Path) -> None:
    """Writes the configs, and copies the tokenizer's files."""
    config, layers = extract_text.plain_config(target.folder), target.spec.layers
    if window := max(layer.window for layer in layers):  # Spell out what defaults implied.
        kinds = [SLIDING if layer.window else "full_attention" for layer in layers]
        config |= {"sliding_window": window, "layer_types": kinds}
    write_json(output / "config.json", config)
    defaults = with_integers({key: config[key] for key in TOKEN_IDS if config.get(key) is not None})
    if (stated := target.folder / DEFAULTS).is_file():
        defaults = read_json(stated)
    write_json(output / DEFAULTS, defaults)
    if (target.folder / tokenizer.TOKENIZER).is_file():
        tokenizer.copy_tokenizer(target.folder, output)


def build(
    target: DenseTarget,
    weight_format: str | None,
    *,
    symmetric: bool = False,
    texts: list[list[int]] | None = None,
) -> ov.Model:
    """A format of None keeps a GGUF file's codes. `texts` are token ids to calibrate int4 on."""
    spec, tensors = target.spec, target.tensors
    if weight_format is None:
        stored = matrices.as_in_gguf(tensors)
    elif texts:
        stored = CalibratedMatrices(spec, tensors, texts, symmetric)
    else:
        stored = matrices.plain(tensors, weight_format, symmetric)
    return DecoderGraph(spec, tensors, stored).build()
