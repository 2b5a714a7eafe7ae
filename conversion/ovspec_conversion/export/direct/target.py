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
from ovspec_conversion.specs.decoder import DecoderSpec
from ovspec_conversion.specs.target import read_decoder
from ovspec_conversion.storage.checkpoint import Checkpoint
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import read_json, write_json
from ovspec_conversion.storage.lora import Lora
from ovspec_conversion.storage.numbers import with_integers


class NeedsOptimumError(Exception):
    """The model needs the general exporter. The message is a clause that says why."""


@dataclass(frozen=True)
class DirectTarget:
    folder: Path
    spec: DecoderSpec
    tensors: Tensors


def why_not(folder: Path) -> str | None:
    """A clause, if the config alone shows that only optimum-intel can export the model."""
    spec = read_decoder(folder)
    if extract_text.keeps_vision(folder):
        return "it is a vision model"
    if spec.needs_optimum:
        return spec.needs_optimum
    for mixer in spec.attentions.values():
        if (rope := mixer.rope) and (rope.axes or not rope.is_known):
            return f"its RoPE is of type {'mrope' if rope.axes else rope.kind:.40}"
        try:
            for each in (rope, rope.past_original_length()) if rope else ():
                each.rates(mixer.head_dim)
        except ValueError as problem:
            raise OvspecError(f"The model {folder} {problem}.") from None
    return None


def open_target(
    checkpoint: Checkpoint, loras: Sequence[Lora] = (), weight_format: str | None = None
) -> DirectTarget:
    """Raises NeedsOptimumError for a checkpoint that only optimum-intel can export."""
    folder = checkpoint.folder
    if reason := why_not(folder):
        raise NeedsOptimumError(reason)
    if method := gptq_awq.stated_method(checkpoint):
        raise NeedsOptimumError(f"it is in {method.upper()}")
    if not checkpoint.shapes:
        raise NeedsOptimumError("its weights are not in safetensors")
    if not (folder / tokenizer.TOKENIZER).is_file() and tokenizer.has_vocabulary(folder):
        raise NeedsOptimumError(f"it has no {tokenizer.TOKENIZER}")
    spec = read_decoder(folder)
    return DirectTarget(folder, spec, Tensors(checkpoint, spec, loras, weight_format != "fp32"))


def copy_settings(target: DirectTarget, output: Path) -> None:
    """Writes the configs, and copies the tokenizer's files."""
    config = extract_text.plain_config(target.folder)
    write_json(output / "config.json", config)
    defaults = with_integers({key: config[key] for key in TOKEN_IDS if config.get(key) is not None})
    if (stated := target.folder / DEFAULTS).is_file():
        defaults = read_json(stated)
    write_json(output / DEFAULTS, defaults)
    if (target.folder / tokenizer.TOKENIZER).is_file():
        tokenizer.copy_tokenizer(target.folder, output)


def build(
    target: DirectTarget,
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
