"""A vision model's encoder, which remembers the pictures that it has lately seen."""

import threading
from collections import OrderedDict
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import read_json
from ovspec_conversion.storage.ir import ENCODER, read_ir
from ovspec_pipelines.core.batch import Floats
from ovspec_pipelines.inputs.input_image import InputImage
from ovspec_pipelines.inputs.vision.family import Family
from ovspec_pipelines.inputs.vision.idefics import Idefics
from ovspec_pipelines.inputs.vision.qwen import Qwen3, Qwen25
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.inference import on_intact_weights
from ovspec_pipelines.runners.placement import Placement, cpu_has_bf16
from ovspec_pipelines.runners.stateless import prepare_plain

FAMILIES: dict[str, type[Family]] = {
    "idefics3": Idefics,
    "smolvlm": Idefics,
    "qwen2_5_vl": Qwen25,
    "qwen3_vl": Qwen3,
}
_KEPT_BYTES = 256 << 20


def read_family(folder: Path, max_tokens: int | None) -> Family:
    config = read_json(folder / "config.json")
    if (kind := config.get("model_type")) not in FAMILIES:
        raise OvspecError(
            f"{folder} is a vision model of the type {kind}; use one of {', '.join(FAMILIES)}."
        )
    path, processing = folder / "processor_config.json", None
    if path.exists():  # transformers 5 keeps the image processor's settings here.
        processing = read_json(path).get("image_processor")
    if not processing:
        processing = read_json(path := folder / "preprocessor_config.json")
    try:
        return FAMILIES[kind](config, processing, max_tokens)
    except (KeyError, TypeError, ValueError, ArithmeticError) as error:
        raise OvspecError(
            f"{path} has a missing or bad value ({error}); copy it from the model's checkpoint."
        ) from None


class Encoder:
    def __init__(
        self, folder: Path, placement: Placement, max_tokens: int | None, remember: bool
    ) -> None:
        self.family = read_family(folder, max_tokens)
        self._room = _KEPT_BYTES * remember
        # Its shapes change with the picture, which an NPU does not allow.
        placement = placement if placement.capabilities.paged else place()
        # It is all arithmetic, at which OpenVINO's bf16 beats our kernel.
        if cpu_has_bf16() and not placement.exact:
            placement = replace(placement, kernels="stock")
        # The parts are opened now, and compiled when the first picture comes.
        self._uncompiled = {
            path.name: prepare_plain(read_ir(folder, path.name), folder, path.name, placement)
            for path in folder.glob(ENCODER.format("*"))
        }
        self._folder, self._parts = folder, dict[str, ov.InferRequest]()
        self._kept: OrderedDict[tuple[str, bytes], Floats] = OrderedDict()  # the latest last
        self._turn = threading.Lock()

    def encode(self, images: list[InputImage], salt: str) -> list[Floats]:
        """Features are reused only under the same salt, since the time shows whether they were."""
        keys = [(salt, image.digest) for image in images]
        with self._turn:
            new = {k: p for k, p in zip(keys, images, strict=True) if k not in self._kept}
            for image in list(new.values())[1:]:  # A damaged one should not wait for the others.
                image.pixels()
            # Kept only once all are done, so that requests that fail leave nothing behind.
            self._kept |= {k: self.family.encode(p.pixels(), self._run) for k, p in new.items()}
            features = [self._kept[key] for key in keys]
            for key in keys:
                self._kept.move_to_end(key)
            excess = sum(each.nbytes for each in self._kept.values()) - self._room
            while excess > 0:
                excess -= self._kept.popitem(last=False)[1].nbytes
        return features

    def _run(self, part: str, inputs: dict[str, NDArray[Any]]) -> list[Floats]:
        request = self._compiled(ENCODER.format(part))
        arrays = {name: np.ascontiguousarray(array) for name, array in inputs.items()}
        with on_intact_weights(request):
            request.start_async(arrays, share_inputs=True)  # With one thread, `infer` loses errors.
            request.wait()
        return [tensor.data.copy() for tensor in request.output_tensors]

    def _compiled(self, file: str) -> ov.InferRequest:
        if file in self._uncompiled:
            self._parts[file] = self._uncompiled[file]()
            del self._uncompiled[file]
        if file not in self._parts:
            raise OvspecError(f"{self._folder / file} is missing; copy or convert the model again.")
        return self._parts[file]
