"""Rewrites a target's checkpoint as a plain text model in floats, which the exporter can take."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from numpy.typing import NDArray
from safetensors.numpy import save_file

from ovspec_conversion.export import gptq_awq, tokenizer
from ovspec_conversion.specs.families import FAMILIES, VISION_FAMILIES, text_part
from ovspec_conversion.specs.gemma4 import is_later_gemma4
from ovspec_conversion.storage.checkpoint import WEIGHTS_KEY, Checkpoint, Tensors
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import read_json, write_json

_PLAIN = "model."
_NAMESPACES = (
    _PLAIN,
    "model.language_model.",
    "language_model.model.",
    "model.language_model.model.",
)
_OUTPUT = "lm_head.weight"
_SHARD_BYTES = 1 << 30
_TEXT_FILES: tuple[str, ...] = (
    "tokenizer*",
    "vocab*",
    "merges*",
    "*tokens*.json",
    "generation_config*",
)
_TEXT_FILES += ("params.json",)  # Only there does Mistral 4 state its attention's scale.


def namespace_of(checkpoint: Checkpoint) -> str:
    """The prefix of the embedding's and the layers' tensor names. A checkpoint must use only
    one."""
    examples = {
        space: name
        for name in checkpoint.shapes
        for space in _NAMESPACES
        if name.startswith((f"{space}embed_tokens.", f"{space}layers."))
    }
    if len(examples) > 1:
        first, second, *_ = (examples[space] for space in _NAMESPACES if space in examples)
        raise OvspecError(
            f"{checkpoint.folder} mixes two namespaces ({first} and {second}); "
            "get a whole copy of one checkpoint."
        )
    return next(iter(examples), _PLAIN)


def keeps_vision(folder: Path) -> bool:
    return read_json(folder / "config.json").get("model_type") in VISION_FAMILIES


def is_needed(checkpoint: Checkpoint) -> bool:
    """Whether `unwrap` must run before the export. Refuses a checkpoint that it could not
    rewrite."""
    folder = checkpoint.folder
    if keeps_vision(folder):
        if (scheme := gptq_awq.scheme_of(checkpoint)) or checkpoint.is_float8:
            raise OvspecError(
                f"{folder} is a vision model in {scheme.method.upper() if scheme else 'FP8'}, "
                "which cannot be converted; use the original checkpoint."
            )
        return False
    space, config = namespace_of(checkpoint), read_json(folder / "config.json")
    wrapped = space != _PLAIN or "text_config" in config or is_later_gemma4(config)
    if "text_config" in config:
        kind = text_part(config).get("model_type")
        if not (kind in FAMILIES and f"{space}embed_tokens.weight" in checkpoint.shapes):
            raise OvspecError(
                f"{folder} is a {config.get('model_type')} model whose text part ({kind}) cannot "
                f"be taken out; use a text model such as {', '.join(list(FAMILIES)[:3])}."
            )
    scheme = gptq_awq.scheme_of(checkpoint)
    if scheme and not any(name.endswith(".qweight") for name in checkpoint.shapes):
        raise OvspecError(
            f"{folder} says that it is {scheme.method.upper()} but has no safetensors with a "
            "qweight; use the original checkpoint."
        )
    return wrapped or scheme is not None or checkpoint.is_float8


def unwrap(checkpoint: Checkpoint, output: Path) -> Path:
    output.mkdir(parents=True)
    places: dict[str, str] = {}
    for number, shard in enumerate(_shards(_text_tensors(checkpoint))):
        save_file(shard, output / f"{number}.safetensors", {"format": "pt"})
        places |= dict.fromkeys(shard, f"{number}.safetensors")
    write_json(output / "model.safetensors.index.json", {"metadata": {}, "weight_map": places})

    config = plain_config(checkpoint.folder)
    if gptq_awq.scheme_of(checkpoint):
        config |= dict.fromkeys(("dtype", "torch_dtype"), "float16")
    if checkpoint.is_float8:
        config |= dict.fromkeys(("dtype", "torch_dtype"), "bfloat16")
    write_json(output / "config.json", config | {"tie_word_embeddings": _OUTPUT not in places})
    for path in {path for pattern in _TEXT_FILES for path in checkpoint.folder.glob(pattern)}:
        shutil.copyfile(path, output / path.name)
    tokenizer.write_templates(tokenizer.chat_templates(checkpoint.folder), output)
    return output


def plain_config(folder: Path) -> dict[str, Any]:
    """The config of a checkpoint's text model, in floats."""
    whole = read_json(folder / "config.json")
    kept = ("bos_token_id", "eos_token_id", "pad_token_id", "dtype", "torch_dtype")
    config = {key: whole[key] for key in kept if key in whole} | dict(text_part(whole))
    for key in "quantization_config", WEIGHTS_KEY:
        config.pop(key, None)
    return config


def plain_names(checkpoint: Checkpoint) -> dict[str, str]:
    """The stored name of each of the text model's tensors, by its name in a plain checkpoint."""
    space = namespace_of(checkpoint)
    return {new: name for name in checkpoint.shapes if (new := _plain(name, space))}


def _plain(name: str, space: str) -> str | None:
    if name.endswith(_OUTPUT):
        return _OUTPUT
    return _PLAIN + name.removeprefix(space) if name.startswith(space) else None


def _text_tensors(checkpoint: Checkpoint) -> Iterator[tuple[str, NDArray[Any]]]:
    space, scheme = namespace_of(checkpoint), gptq_awq.scheme_of(checkpoint)
    for name in checkpoint.shapes:
        packed = scheme and name.rpartition(".")[2] in gptq_awq.PARTS
        if not packed and (new := _plain(name, space)):
            yield new, checkpoint[name]
    for module, matrix in gptq_awq.matrices(checkpoint, scheme) if scheme else ():
        if new := _plain(f"{module}.weight", space):
            yield new, matrix.floats()


def _shards(tensors: Iterator[tuple[str, NDArray[Any]]]) -> Iterator[Tensors]:
    shard: Tensors = {}
    size = 0
    for name, tensor in tensors:
        shard[name], size = tensor, size + tensor.nbytes
        if size > _SHARD_BYTES:
            yield shard
            shard, size = {}, 0
    if shard:
        yield shard
