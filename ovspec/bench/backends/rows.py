"""The rows of ovspec and of OpenVINO GenAI."""

from dataclasses import replace
from typing import Any

from ovspec.bench.backends.base import (
    GENAI_F32,
    GENAI_PLAIN,
    OUR_PLAIN,
    Absent,
    Backend,
    Options,
    Setup,
)
from ovspec.bench.backends.pipeline import Pipeline
from ovspec.bench.backends.useless import scrambled
from ovspec.bench.backends.vision import VisionPipeline
from ovspec_conversion.drafts.stored_ir import read_head_ir
from ovspec_conversion.specs.methods import EAGLE3, MODEL
from ovspec_conversion.storage.ir import is_vlm
from ovspec_pipelines.inputs.vision.encoder import read_family
from ovspec_pipelines.inputs.vision.idefics import Idefics
from ovspec_pipelines.runners.placement import cpu_has_bf16


def _pipeline(library: str, setup: Setup, *arguments: Any, **keywords: Any) -> Backend:
    kind = VisionPipeline if is_vlm(setup.target) else Pipeline
    return kind(library, setup, *arguments, **keywords)


def ours(setup: Setup) -> list[Backend]:
    def one(name: str, with_head: bool, **options: bool) -> Backend:
        return _pipeline("ovspec", setup, {name: {}}, with_head, dict(options))

    drafted = [one("ovspec, lookup", False, prompt_lookup=True)]
    if setup.head:
        drafted = [
            one("ovspec, head", True, prompt_lookup=False),
            one("ovspec, head and lookup", True),
        ]
    if setup.head and setup.useless_head:
        useless = replace(setup, head=scrambled(setup.head))
        row: dict[str, Options] = {"ovspec, useless head": {}}
        drafted.append(_pipeline("ovspec", useless, row, True, {"prompt_lookup": False}))
    exact = one("ovspec, exact", bool(setup.head), prompt_lookup=True, exact=True)
    return [one(OUR_PLAIN, False), *drafted, *([exact] if setup.device.upper() == "CPU" else [])]


def genai(setup: Setup) -> list[Backend]:
    """GenAI's best setting depends on the model and the CPU, so several are run."""
    if is_vlm(setup.target) and isinstance(read_family(setup.target, None), Idefics):
        raise Absent("it cannot load SmolVLM or Idefics 3")
    if setup.max_image_tokens and is_vlm(setup.target):
        raise Absent("it cannot limit an image's tokens; leave --max-image-tokens out")
    with_head: dict[str, Options] = {
        "GenAI, head, chain of 1": {"num_assistant_tokens": 1},
        "GenAI, head, chain of 3": {"num_assistant_tokens": 3},
    }
    method = setup.head and read_head_ir(setup.head)[1].method
    # GenAI's trees support only EAGLE3, greedy decoding and one request.
    if method == EAGLE3 and not setup.temperature and setup.requests == 1:
        tree = {"num_assistant_tokens": 3, "tree_depth": 2, "branching_factor": 2}
        with_head["GenAI, head, tree of 3"] = tree
    drafts = method == EAGLE3 or (method == MODEL and not is_vlm(setup.target))
    lookup = {"GenAI, lookup": {"num_assistant_tokens": 3, "max_ngram_size": 3}}
    plain = [_pipeline("openvino_genai", setup, {GENAI_PLAIN: {}})]
    if setup.device.upper() == "CPU" and cpu_has_bf16():  # Its default, bf16, can be the slower.
        f32 = {"INFERENCE_PRECISION_HINT": "f32"}
        plain.append(_pipeline("openvino_genai", setup, {GENAI_F32: {}}, options=f32))
    return [
        *plain,
        *([_pipeline("openvino_genai", setup, with_head, with_head=True)] if drafts else []),
        _pipeline("openvino_genai", setup, lookup, options={"prompt_lookup": True}),
    ]
