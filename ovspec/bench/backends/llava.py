"""Presents SmolVLM as a LLaVA model, since GenAI runs LLaVA and not SmolVLM.

The weights and the graphs are the same. Each tile goes in as an image of its own, after which GenAI
puts a line break, so its prompt is longer by a token a tile and its answer can differ.
"""

from __future__ import annotations

import shutil
from pathlib import Path
from typing import TYPE_CHECKING

import openvino as ov
import openvino.opset13 as ops

from ovspec import Tokenizer
from ovspec.bench.backends.base import Question
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage import cache
from ovspec_conversion.storage.files import atomic_directory, read_json, write_json
from ovspec_conversion.storage.ir import ENCODER, read_ir
from ovspec_pipelines.inputs.processor import InputProcessor
from ovspec_pipelines.inputs.vision.encoder import read_family
from ovspec_pipelines.inputs.vision.idefics import Idefics
from ovspec_pipelines.inputs.vision.processor import MARK

if TYPE_CHECKING:
    from PIL import Image

_VERSION = 1
_ENCODER = ENCODER.format("")


def is_needed(target: Path) -> bool:
    return isinstance(read_family(target, None), Idefics)


class Disguise:
    def __init__(self, target: Path, max_image_tokens: int | None) -> None:
        family = read_family(target, max_image_tokens)
        assert isinstance(family, Idefics)
        self._family = family
        self._processor = InputProcessor(target, Tokenizer(target), read_target(target).context)
        self.folder = cache.derived("llava", [target], _VERSION, lambda to: self._write(target, to))

    def ask(self, question: Question) -> tuple[str, list[Image.Image]]:
        """The question as a fully rendered prompt, and its images' tiles."""
        text, tiles = self._processor.render(question.text, question.images).text, []
        for image in question.images:
            text = text.replace(MARK, self._family.layout(image.size).text, 1)
            tiles += self._family.tiles(image.pixels())
        return text.replace(f"{self._family.token}\n", self._family.token), tiles

    def _write(self, target: Path, output: Path) -> None:
        processing, encoder = self._family.processing, read_ir(target, _ENCODER)
        for name, value in self._family.whole_tile().items():
            port = encoder.input(name)
            port.replace(ops.constant(value).output(0))
            encoder.remove_parameter(port.get_node())
        side = processing["max_image_size"]["longest_edge"]
        cropping = {"size": {"shortest_edge": side}, "crop_size": {"height": side, "width": side}}
        with atomic_directory(output) as folder:
            for path in target.iterdir():
                if path.stem != Path(_ENCODER).stem and path.name != "processor_config.json":
                    shutil.copyfile(path, folder / path.name)
            ov.save_model(encoder, folder / _ENCODER, compress_to_fp16=False)
            config = read_json(target / "config.json")
            write_json(folder / "config.json", config | {"model_type": "llava"})
            write_json(folder / "preprocessor_config.json", {**processing, **cropping})
