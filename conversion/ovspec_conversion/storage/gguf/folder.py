"""The cached folder that stands for a GGUF file. Its tensors stay in the file."""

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
from ovspec_conversion.storage.gguf.metadata import FileFault
from ovspec_conversion.storage.gguf.tensors import usual_tensors
from ovspec_conversion.storage.gguf.tokenizer import Vocabulary

_VERSION = 2
_INTERLEAVED = ("llama", "smollm3", "granite")  # RoPE's pairs are neighbouring rows of Q and K.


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

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        values: NDArray[np.float32] = self._in_order(name, self.stored[name].floats())
        if self._config["model_type"] == "gemma3_text" and name.endswith("norm.weight"):
            return values - 1  # The file has the 1 added that Gemma's norms imply.
        return values

    def _in_order(self, name: str, rows: NDArray[Any]) -> NDArray[Any]:
        rotated = ".q_proj." in name or ".k_proj." in name
        if not (rotated and self._config["model_type"] in _INTERLEAVED):
            return rows
        pairs = rows.reshape(-1, self._config["head_dim"] // 2, 2, *rows.shape[1:])
        return pairs.swapaxes(1, 2).reshape(rows.shape)
