"""The cached folder that stands for a GGUF file. Its tensors stay in the file."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ovspec_conversion.storage.cache import derived
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import atomic_directory, read_json, write_json
from ovspec_conversion.storage.gguf import INDEX
from ovspec_conversion.storage.gguf.config import config_of
from ovspec_conversion.storage.gguf.defaults import chat_templates, sampling_defaults
from ovspec_conversion.storage.gguf.header import StoredTensor, read_header, shards_of
from ovspec_conversion.storage.gguf.metadata import DAMAGED, FileFault
from ovspec_conversion.storage.gguf.tensors import MTP, usual_names, usual_tensors
from ovspec_conversion.storage.gguf.tokenizer import Vocabulary

_VERSION = 3
_INTERLEAVED = ("llama", "smollm3", "granite")  # RoPE's pairs are neighbouring rows of Q and K.
_WITH_NORM_OFFSET = ("gemma3_text", "qwen3_5_text")  # The file has the 1 added that these imply.


def folder_for(path: Path) -> Path:
    shards = shards_of(path)

    def make(output: Path) -> None:
        header = read_header(shards)
        try:
            config, vocabulary = config_of(header), Vocabulary(header.metadata)
            tensors, tokenizer = usual_tensors(header, config), vocabulary.tokenizer()
            settings = vocabulary.names() | chat_templates(header.metadata)
            sampling = sampling_defaults(header.metadata, config["max_position_embeddings"])
        except FileFault as fault:
            raise OvspecError(f"{path} {fault}.") from None
        with atomic_directory(output) as folder:
            write_json(folder / "config.json", config | vocabulary.token_ids())
            write_json(folder / "generation_config.json", vocabulary.token_ids() | sampling)
            write_json(folder / "tokenizer_config.json", settings)
            write_json(folder / INDEX, {"file": str(shards[0].absolute()), "tensors": tensors})
            # Unlike `Tokenizer.save`, this raises an OSError if the disk is full.
            (folder / "tokenizer.json").write_text(tokenizer.to_str(), encoding="utf-8")

    return derived("gguf-headers", shards, _VERSION, make)


class GgufTensors:
    """A file's tensors as transformers would hold them."""

    def __init__(self, folder: Path) -> None:
        index, self._config = read_json(folder / INDEX), read_json(folder / "config.json")
        self.file = Path(index["file"])
        self.stored = {
            name: StoredTensor(file, offset, kind, tuple(shape), label)
            for name, (file, offset, kind, shape, label) in index["tensors"].items()
        }
        self.matrix_kinds = {each.kind for each in self.stored.values() if len(each.shape) == 2}

    def blocks(self, name: str) -> NDArray[np.uint8]:
        """A matrix's stored bytes, [rows, bytes]."""
        return self._in_order(name, self.stored[name].blocks())

    def columns(self, name: str) -> NDArray[np.intp] | None:
        """The order in which to take a matrix's stored columns, unless it is the stored one."""
        return self._by_key_head(self.stored[name].shape[1]) if "linear_attn.out_" in name else None

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        values: NDArray[np.float32] = self._in_order(name, self.stored[name].floats())
        if (columns := self.columns(name)) is not None:
            return values[:, columns]
        if name.endswith("A_log"):  # The file has the negative of its exponential.
            with np.errstate(all="ignore"):  # Values that are not finite are refused later.
                return np.log(-values)
        has_offset = "norm" in name and not name.endswith("linear_attn.norm.weight")
        return (
            values - 1 if has_offset and self._config["model_type"] in _WITH_NORM_OFFSET else values
        )

    def misfit(self, name: str, shape: tuple[int, ...]) -> OvspecError:
        """For a tensor that is missing, or has another shape."""
        own = self._own_name(name)
        if name not in self.stored:
            return OvspecError(f"{self.file} has no tensor {own}; {DAMAGED}.")
        return OvspecError(
            f"{self.file} has {own} as {list(self.stored[name].shape)}, where its metadata calls "
            f"for {list(shape)}; {DAMAGED}."
        )

    def refuse_all_but(self, used: Iterable[str]) -> None:
        for name in sorted(self.stored.keys() - {*used}):
            if not name.startswith(MTP):
                raise OvspecError(
                    f"{self.file} has the tensor {self._own_name(name):.60}, which is not "
                    f"supported in {self._config['model_type']}; use its checkpoint."
                )

    def _own_name(self, name: str) -> str:
        return {usual: own for own, usual in usual_names(self._config).items()}.get(name, name)

    def _in_order(self, name: str, rows: NDArray[Any]) -> NDArray[Any]:
        if ".linear_attn." in name and not (".norm." in name or ".out_proj." in name):
            values = len(rows)
            if ".in_proj_qkv." in name or ".conv1d." in name:  # The queries and keys come first.
                values = (
                    self._config["linear_num_value_heads"] * self._config["linear_value_head_dim"]
                )
            first = len(rows) - values
            order: NDArray[np.intp] = np.r_[:first, first + self._by_key_head(values)]
            return rows.take(order, 0)
        rotated = ".q_proj." in name or ".k_proj." in name
        if not (rotated and self._config["model_type"] in _INTERLEAVED):
            return rows
        pairs = rows.reshape(-1, self._config["head_dim"] // 2, 2, *rows.shape[1:])
        return pairs.swapaxes(1, 2).reshape(rows.shape)

    def _by_key_head(self, channels: int) -> NDArray[np.intp]:
        """A file deals DeltaNet's value heads out to the key heads in turn. In a checkpoint those
        of one key head are neighbours."""
        keys, heads = (self._config[f"linear_num_{x}_heads"] for x in ("key", "value"))
        return np.arange(channels).reshape(heads // keys, keys, -1).swapaxes(0, 1).ravel()
